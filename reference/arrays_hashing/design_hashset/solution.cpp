class MyHashSet {
public:
    MyHashSet() : buckets(7) {
    }

    void add(int key) {
        if (contains(key)) return;
        bucketOf(key).push_back(key);
        if (++size > buckets.size()) grow();
    }

    void remove(int key) {
        size -= erase(bucketOf(key), key);
    }

    bool contains(int key) {
        auto& bucket = bucketOf(key);
        return find(bucket.begin(), bucket.end(), key) != bucket.end();
    }

private:
    vector<vector<int>> buckets;
    size_t size = 0;

    vector<int>& bucketOf(int key) {
        return buckets[key % buckets.size()];
    }

    void grow() {
        vector<vector<int>> old(2 * buckets.size() + 1);
        swap(old, buckets);
        for (auto& bucket : old) {
            for (int key : bucket) bucketOf(key).push_back(key);
        }
    }
};
