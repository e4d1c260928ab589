class Entry {
    constructor(key, value) {
        this.key = key;
        this.value = value;
        this.prev = this.next = this;
    }
}

class LRUCache {
    constructor(capacity) {
        this.entries = new Map();
        // A ring: the oldest follows the dummy, and the newest precedes it.
        this.dummy = new Entry(0, 0);
        this.capacity = capacity;
    }

    get(key) {
        if (!this.entries.has(key)) return -1;
        const entry = this.entries.get(key);
        this.unlink(entry);
        this.append(entry);
        return entry.value;
    }

    put(key, value) {
        if (this.entries.has(key)) this.unlink(this.entries.get(key));
        this.entries.set(key, new Entry(key, value));
        this.append(this.entries.get(key));
        if (this.entries.size > this.capacity) {
            const oldest = this.dummy.next;
            this.unlink(oldest);
            this.entries.delete(oldest.key);
        }
    }

    unlink(entry) {
        entry.prev.next = entry.next;
        entry.next.prev = entry.prev;
    }

    append(entry) {
        entry.prev = this.dummy.prev;
        entry.next = this.dummy;
        this.dummy.prev.next = entry;
        this.dummy.prev = entry;
    }
}
