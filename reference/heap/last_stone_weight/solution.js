var lastStoneWeight = function (stones) {
    const heap = new MaxPriorityQueue();
    for (const weight of stones) heap.enqueue(weight);
    while (heap.size() > 1) {
        const first = heap.dequeue();
        const second = heap.dequeue();
        if (first > second) heap.enqueue(first - second);
    }
    return heap.isEmpty() ? 0 : heap.front();
};
