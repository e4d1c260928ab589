class FreqStack {
    constructor() {
        this.counts = new Map();
        this.levels = []; // first copies, second copies…
    }

    push(val) {
        this.counts.set(val, (this.counts.get(val) ?? 0) + 1);
        if (this.counts.get(val) > this.levels.length) this.levels.push([]);
        this.levels[this.counts.get(val) - 1].push(val);
    }

    pop() {
        const top = this.levels[this.levels.length - 1];
        const val = top.pop();
        if (top.length === 0) this.levels.pop();
        this.counts.set(val, (this.counts.get(val) ?? 0) - 1);
        return val;
    }
}
