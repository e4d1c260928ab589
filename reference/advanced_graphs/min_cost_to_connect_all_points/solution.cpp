class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        int n = points.size();
        vector<int> link(n, INT_MAX); // each point's best offer from the tree
        vector<bool> joined(n);
        int total = 0, latest = 0;
        for (int count = 1; count < n; count++) {
            joined[latest] = true;
            int x = points[latest][0], y = points[latest][1];
            int nearest = -1;
            for (int i = 0; i < n; i++) {
                if (joined[i]) continue;
                link[i] = min(link[i], abs(points[i][0] - x) + abs(points[i][1] - y));
                if (nearest < 0 || link[i] < link[nearest]) nearest = i;
            }
            total += link[nearest];
            latest = nearest;
        }
        return total;
    }
};
