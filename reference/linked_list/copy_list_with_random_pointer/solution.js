var copyRandomList = function (head) {
    const copies = new Map();
    copies.set(null, null);
    for (let node = head; node; node = node.next) copies.set(node, new Node(node.val));
    for (let node = head; node; node = node.next) {
        const twin = copies.get(node);
        twin.next = copies.get(node.next);
        twin.random = copies.get(node.random);
    }
    return copies.get(head);
};
