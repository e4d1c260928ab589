class Solution {
public:
    bool stoneGame(vector<int>& piles) {
        int n = piles.size();
        // How far ahead the mover can finish on the piles from left to right.
        vector<vector<int>> lead(n, vector<int>(n));
        for (int left = n - 1; left >= 0; left--) {
            lead[left][left] = piles[left];
            for (int right = left + 1; right < n; right++) {
                int takeLeft = piles[left] - lead[left + 1][right];
                int takeRight = piles[right] - lead[left][right - 1];
                lead[left][right] = max(takeLeft, takeRight);
            }
        }
        return lead[0][n - 1] > 0;
    }
};
