class TimeMap {
    constructor() {
        this.history = new Map();
    }

    set(key, value, timestamp) {
        if (!this.history.has(key)) this.history.set(key, []);
        this.history.get(key).push({ timestamp, value });
    }

    get(key, timestamp) {
        const entries = this.history.get(key) ?? [];
        let low = 0;
        let high = entries.length; // finds the first entry that is too late
        while (low < high) {
            const mid = Math.floor((low + high) / 2);
            if (entries[mid].timestamp > timestamp) high = mid;
            else low = mid + 1;
        }
        return low > 0 ? entries[low - 1].value : '';
    }
}
