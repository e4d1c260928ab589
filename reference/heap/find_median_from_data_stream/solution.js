class MedianFinder {
    constructor() {
        this.lower = new MaxPriorityQueue(); // has the extra number, if there is one
        this.upper = new MinPriorityQueue();
    }

    addNum(num) {
        this.lower.enqueue(num);
        this.upper.enqueue(this.lower.dequeue());
        if (this.upper.size() > this.lower.size()) this.lower.enqueue(this.upper.dequeue());
    }

    findMedian() {
        if (this.lower.size() > this.upper.size()) return this.lower.front();
        return (this.lower.front() + this.upper.front()) / 2.0;
    }
}
