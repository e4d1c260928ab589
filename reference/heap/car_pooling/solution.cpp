class Solution {
public:
    bool carPooling(vector<vector<int>>& trips, int capacity) {
        sort(trips.begin(), trips.end(), [](auto& a, auto& b) { return a[1] < b[1]; });
        // Where they leave, and how many.
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> riding;
        int aboard = 0;
        for (auto& trip : trips) {
            int count = trip[0], start = trip[1], end = trip[2];
            while (!riding.empty() && riding.top().first <= start) {
                aboard -= riding.top().second;
                riding.pop();
            }
            aboard += count;
            if (aboard > capacity) return false;
            riding.push({end, count});
        }
        return true;
    }
};
