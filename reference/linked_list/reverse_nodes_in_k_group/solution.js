var reverseKGroup = function (head, k) {
    const dummy = new ListNode(0, head);
    let before = dummy;
    while (true) {
        const first = before.next;
        let after = first;
        for (let i = 0; i < k; i++) {
            if (!after) return dummy.next;
            after = after.next;
        }
        let previous = after; // so that the reversed group leads on to the rest
        let node = first;
        while (node !== after) {
            const following = node.next;
            node.next = previous;
            previous = node;
            node = following;
        }
        before.next = previous;
        before = first;
    }
};
