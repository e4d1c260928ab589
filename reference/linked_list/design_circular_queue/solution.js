class MyCircularQueue {
    constructor(k) {
        this.front = 0;
        this.count = 0;
        this.slots = new Array(k).fill(0);
    }

    enQueue(value) {
        if (this.isFull()) return false;
        this.slots[(this.front + this.count) % this.slots.length] = value;
        this.count++;
        return true;
    }

    deQueue() {
        if (this.isEmpty()) return false;
        this.front = (this.front + 1) % this.slots.length;
        this.count--;
        return true;
    }

    Front() {
        return this.isEmpty() ? -1 : this.slots[this.front];
    }

    Rear() {
        return this.isEmpty()
            ? -1
            : this.slots[(this.front + this.count - 1) % this.slots.length];
    }

    isEmpty() {
        return this.count === 0;
    }

    isFull() {
        return this.count === this.slots.length;
    }
}
