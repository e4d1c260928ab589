class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        priority_queue<int, vector<int>, greater<>> ends; // one for each room
        for (auto& interval : intervals) {
            int start = interval[0], end = interval[1];
            if (!ends.empty() && ends.top() <= start) ends.pop();
            ends.push(end);
        }
        return ends.size();
    }
};
