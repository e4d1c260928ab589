class MyStack {
    constructor() {
        this.values = new Queue(); // the newest is at the front
    }

    push(x) {
        this.values.enqueue(x);
        for (let i = 1; i < this.values.size(); i++) {
            this.values.enqueue(this.values.dequeue());
        }
    }

    pop() {
        return this.values.dequeue();
    }

    top() {
        return this.values.front();
    }

    empty() {
        return this.values.isEmpty();
    }
}
