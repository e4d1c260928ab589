class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> links(n + 1);
        for (auto& edge : times) {
            int source = edge[0], target = edge[1], delay = edge[2];
            links[source].push_back({target, delay});
        }
        unordered_set<int> settled;
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        heap.push({0, k});
        while (!heap.empty()) {
            auto [time, node] = heap.top();
            heap.pop();
            if (settled.contains(node)) continue; // an earlier entry has settled it
            settled.insert(node);
            if (settled.size() == n) return time;
            for (auto [other, delay] : links[node]) {
                if (!settled.contains(other)) heap.push({time + delay, other});
            }
        }
        return -1;
    }
};
