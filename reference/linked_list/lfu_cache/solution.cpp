class LFUCache {
public:
    LFUCache(int capacity) : capacity(capacity) {
    }

    int get(int key) {
        if (!entries.contains(key)) return -1;
        auto& [value, uses, place] = entries[key];
        keys[uses + 1].splice(keys[uses + 1].end(), keys[uses], place);
        if (uses == fewest && keys[uses].empty()) fewest++;
        uses++;
        return value;
    }

    void put(int key, int value) {
        if (entries.contains(key)) {
            entries[key].value = value;
            get(key);
            return;
        }
        if (entries.size() == capacity) {
            entries.erase(keys[fewest].front());
            keys[fewest].pop_front();
        }
        entries[key] = {value, 1, keys[1].insert(keys[1].end(), key)};
        fewest = 1;
    }

private:
    struct Entry {
        int value, uses;
        list<int>::iterator place;
    };

    size_t capacity;
    int fewest = 1;
    unordered_map<int, Entry> entries;
    unordered_map<int, list<int>> keys; // by count of uses, the longest unused first
};
