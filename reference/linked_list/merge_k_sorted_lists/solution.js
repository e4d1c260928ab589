var mergeKLists = function (lists) {
    const heap = new MinPriorityQueue((node) => node.val);
    for (const node of lists) {
        if (node) heap.enqueue(node);
    }
    const dummy = new ListNode();
    let tail = dummy;
    while (!heap.isEmpty()) {
        tail.next = heap.dequeue();
        tail = tail.next;
        if (tail.next) heap.enqueue(tail.next);
    }
    return dummy.next;
};
