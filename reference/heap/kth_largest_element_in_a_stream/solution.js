class KthLargest {
    constructor(k, nums) {
        this.heap = new MinPriorityQueue();
        this.k = k;
        for (const value of nums) this.add(value);
    }

    add(val) {
        this.heap.enqueue(val);
        if (this.heap.size() > this.k) this.heap.dequeue(); // it may have started one short
        return this.heap.front();
    }
}
