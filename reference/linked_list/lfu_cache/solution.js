class Entry {
    constructor(key, value) {
        this.key = key;
        this.value = value;
        this.uses = 1;
        this.prev = this.next = this;
    }
}

class LFUCache {
    constructor(capacity) {
        this.capacity = capacity;
        this.entries = new Map();
        // For each count of uses, the dummy of a ring. The longest unused follows it.
        this.rings = new Map();
        this.fewest = 1;
    }

    get(key) {
        const entry = this.entries.get(key);
        if (!entry) return -1;
        this.unlink(entry);
        if (!this.rings.has(this.fewest)) this.fewest++;
        entry.uses++;
        this.append(entry);
        return entry.value;
    }

    put(key, value) {
        if (this.entries.has(key)) {
            this.entries.get(key).value = value;
            this.get(key);
            return;
        }
        if (this.entries.size === this.capacity) {
            const dropped = this.rings.get(this.fewest).next;
            this.unlink(dropped);
            this.entries.delete(dropped.key);
        }
        this.entries.set(key, new Entry(key, value));
        this.append(this.entries.get(key));
        this.fewest = 1;
    }

    unlink(entry) {
        entry.prev.next = entry.next;
        entry.next.prev = entry.prev;
        // Only the dummy is left.
        if (entry.prev === entry.next) this.rings.delete(entry.uses);
    }

    append(entry) {
        if (!this.rings.has(entry.uses)) this.rings.set(entry.uses, new Entry());
        const dummy = this.rings.get(entry.uses);
        entry.prev = dummy.prev;
        entry.next = dummy;
        dummy.prev.next = entry;
        dummy.prev = entry;
    }
}
