class MyHashSet {
    constructor() {
        this.buckets = Array.from({ length: 7 }, () => []);
        this.size = 0;
    }

    add(key) {
        if (this.contains(key)) return;
        this.bucketOf(key).push(key);
        if (++this.size > this.buckets.length) this.grow();
    }

    remove(key) {
        const bucket = this.bucketOf(key);
        const place = bucket.indexOf(key);
        if (place < 0) return;
        bucket.splice(place, 1);
        this.size--;
    }

    contains(key) {
        return this.bucketOf(key).includes(key);
    }

    bucketOf(key) {
        return this.buckets[key % this.buckets.length];
    }

    grow() {
        const keys = this.buckets.flat();
        this.buckets = Array.from({ length: 2 * this.buckets.length + 1 }, () => []);
        for (const key of keys) this.bucketOf(key).push(key);
    }
}
