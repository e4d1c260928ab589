var reverseBetween = function (head, left, right) {
    const dummy = new ListNode(0, head);
    let before = dummy;
    for (let i = 1; i < left; i++) before = before.next;
    const first = before.next;
    let previous = null;
    let node = first;
    for (let i = left; i <= right; i++) {
        const following = node.next;
        node.next = previous;
        previous = node;
        node = following;
    }
    before.next = previous;
    first.next = node;
    return dummy.next;
};
