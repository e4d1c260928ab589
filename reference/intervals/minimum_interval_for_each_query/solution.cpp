class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
        sort(intervals.begin(), intervals.end());
        vector<int> inOrder = queries;
        sort(inOrder.begin(), inOrder.end());
        // A size and a right end.
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        unordered_map<int, int> smallest;
        int i = 0;
        for (int query : inOrder) {
            for (; i < intervals.size() && intervals[i][0] <= query; i++) {
                int left = intervals[i][0], right = intervals[i][1];
                heap.push({right - left + 1, right});
            }
            while (!heap.empty() && heap.top().second < query) heap.pop();
            smallest[query] = heap.empty() ? -1 : heap.top().first;
        }
        vector<int> answers;
        for (int query : queries) answers.push_back(smallest[query]);
        return answers;
    }
};
