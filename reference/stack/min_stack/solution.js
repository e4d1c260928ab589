class MinStack {
    constructor() {
        this.entries = []; // a value, and the least up to it
    }

    push(val) {
        const least = this.entries.length === 0 ? val : Math.min(val, this.getMin());
        this.entries.push([val, least]);
    }

    pop() {
        this.entries.pop();
    }

    top() {
        return this.entries.at(-1)[0];
    }

    getMin() {
        return this.entries.at(-1)[1];
    }
}
