class MyHashMap {
public:
    MyHashMap() : buckets(7) {
    }

    void put(int key, int value) {
        remove(key);
        bucketOf(key).push_back({key, value});
        if (++size > buckets.size()) grow();
    }

    int get(int key) {
        for (auto [stored, value] : bucketOf(key)) {
            if (stored == key) return value;
        }
        return -1;
    }

    void remove(int key) {
        size -= erase_if(bucketOf(key), [&](auto& entry) { return entry.first == key; });
    }

private:
    vector<vector<pair<int, int>>> buckets;
    size_t size = 0;

    vector<pair<int, int>>& bucketOf(int key) {
        return buckets[key % buckets.size()];
    }

    void grow() {
        vector<vector<pair<int, int>>> old(2 * buckets.size() + 1);
        swap(old, buckets);
        for (auto& bucket : old) {
            for (auto entry : bucket) bucketOf(entry.first).push_back(entry);
        }
    }
};
