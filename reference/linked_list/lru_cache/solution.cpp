class LRUCache {
public:
    LRUCache(int capacity) : capacity(capacity) {
    }

    int get(int key) {
        if (!places.contains(key)) return -1;
        entries.splice(entries.end(), entries, places[key]); // relinks it as the newest
        return places[key]->second;
    }

    void put(int key, int value) {
        if (places.contains(key)) entries.erase(places[key]);
        places[key] = entries.insert(entries.end(), {key, value});
        if (entries.size() > capacity) {
            places.erase(entries.front().first);
            entries.pop_front();
        }
    }

private:
    size_t capacity;
    list<pair<int, int>> entries; // doubly linked, with the oldest first
    unordered_map<int, list<pair<int, int>>::iterator> places;
};
