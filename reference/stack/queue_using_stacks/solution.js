class MyQueue {
    constructor() {
        this.inbox = [];
        this.outbox = [];
    }

    push(x) {
        this.inbox.push(x);
    }

    pop() {
        this.refill();
        return this.outbox.pop();
    }

    peek() {
        this.refill();
        return this.outbox.at(-1);
    }

    empty() {
        return this.inbox.length === 0 && this.outbox.length === 0;
    }

    refill() {
        // Any sooner, and newer values would cover older ones.
        if (this.outbox.length > 0) return;
        while (this.inbox.length > 0) this.outbox.push(this.inbox.pop());
    }
}
