var findKthLargest = function (nums, k) {
    const heap = new MinPriorityQueue(); // the k largest so far
    for (const value of nums) {
        heap.enqueue(value);
        if (heap.size() > k) heap.dequeue();
    }
    return heap.front();
};
