class Solution {
public:
    int maxCoins(vector<int>& nums) {
        int n = nums.size() + 2;
        vector<int> row(n, 1);
        for (int i = 0; i < nums.size(); i++) row[i + 1] = nums[i];
        // For the balloons strictly between two ends.
        vector<vector<int>> best(n, vector<int>(n));
        for (int left = n - 1; left >= 0; left--) {
            for (int right = left + 2; right < n; right++) {
                for (int last = left + 1; last < right; last++) {
                    int gain = row[left] * row[last] * row[right];
                    int total = best[left][last] + gain + best[last][right];
                    best[left][right] = max(best[left][right], total);
                }
            }
        }
        return best[0][n - 1];
    }
};
