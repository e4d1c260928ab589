class TimeMap {
public:
    void set(string key, string value, int timestamp) {
        history[key].push_back({timestamp, value});
    }

    string get(string key, int timestamp) {
        auto& entries = history[key]; // without the &, each call would copy them all
        int low = 0, high = entries.size(); // finds the first entry that is too late
        while (low < high) {
            int mid = (low + high) / 2;
            if (entries[mid].first > timestamp) high = mid;
            else low = mid + 1;
        }
        return low > 0 ? entries[low - 1].second : "";
    }

private:
    unordered_map<string, vector<pair<int, string>>> history;
};
