class Solution {
public:
    int numSquares(int n) {
        vector<int> fewest(n + 1, n); // no total needs more than n terms
        fewest[0] = 0;
        for (int total = 1; total <= n; total++) {
            for (int root = 1; root * root <= total; root++) {
                fewest[total] = min(fewest[total], fewest[total - root * root] + 1);
            }
        }
        return fewest[n];
    }
};
