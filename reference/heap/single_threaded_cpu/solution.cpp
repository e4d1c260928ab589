class Solution {
public:
    vector<int> getOrder(vector<vector<int>>& tasks) {
        int n = tasks.size();
        vector<pair<int, int>> coming; // when each arrives, and its index
        for (int i = 0; i < n; i++) coming.push_back({tasks[i][0], i});
        sort(coming.begin(), coming.end());
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> ready;
        vector<int> order(n);
        long long time = 0;
        int next = 0;
        for (int done = 0; done < n; done++) {
            if (ready.empty() && time < coming[next].first) time = coming[next].first;
            while (next < n && coming[next].first <= time) {
                int i = coming[next++].second;
                ready.push({tasks[i][1], i});
            }
            auto [duration, index] = ready.top();
            ready.pop();
            time += duration;
            order[done] = index;
        }
        return order;
    }
};
