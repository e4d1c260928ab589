class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals, vector<int>& newInterval) {
        int newStart = newInterval[0], newEnd = newInterval[1];
        vector<vector<int>> before, after;
        for (auto& interval : intervals) {
            if (interval[1] < newStart) {
                before.push_back(interval);
            } else if (interval[0] > newEnd) {
                after.push_back(interval);
            } else {
                newStart = min(newStart, interval[0]);
                newEnd = max(newEnd, interval[1]);
            }
        }
        before.push_back({newStart, newEnd});
        before.insert(before.end(), after.begin(), after.end());
        return before;
    }
};
