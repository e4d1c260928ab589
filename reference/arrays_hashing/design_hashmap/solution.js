class MyHashMap {
    constructor() {
        this.buckets = Array.from({ length: 7 }, () => []);
        this.size = 0;
    }

    put(key, value) {
        this.remove(key);
        this.bucketOf(key).push({ key, value });
        if (++this.size > this.buckets.length) this.grow();
    }

    get(key) {
        return this.bucketOf(key).find((entry) => entry.key === key)?.value ?? -1;
    }

    remove(key) {
        const bucket = this.bucketOf(key);
        const place = bucket.findIndex((entry) => entry.key === key);
        if (place < 0) return;
        bucket.splice(place, 1);
        this.size--;
    }

    bucketOf(key) {
        return this.buckets[key % this.buckets.length];
    }

    grow() {
        const entries = this.buckets.flat();
        this.buckets = Array.from({ length: 2 * this.buckets.length + 1 }, () => []);
        for (const entry of entries) this.bucketOf(entry.key).push(entry);
    }
}
