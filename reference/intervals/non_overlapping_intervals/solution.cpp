class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end(),
             [](auto& a, auto& b) { return a[1] < b[1]; });
        int removed = 0;
        int freeFrom = INT_MIN;
        for (auto& interval : intervals) {
            int start = interval[0], end = interval[1];
            if (start >= freeFrom) freeFrom = end;
            else removed++;
        }
        return removed;
    }
};
