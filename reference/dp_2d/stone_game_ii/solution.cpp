class Solution {
public:
    int stoneGameII(vector<int>& piles) {
        int n = piles.size();
        vector<vector<int>> memo(n, vector<int>(n + 1, INT_MIN));
        return (accumulate(piles.begin(), piles.end(), 0) + lead(piles, memo, 0, 1)) / 2;
    }

private:
    // How far ahead the mover can finish on the piles from i.
    int lead(vector<int>& piles, vector<vector<int>>& memo, int i, int m) {
        if (i == piles.size()) return 0;
        if (memo[i][m] != INT_MIN) return memo[i][m];
        int best = INT_MIN, taken = 0;
        for (int count = 1; count <= 2 * m && i + count <= piles.size(); count++) {
            taken += piles[i + count - 1];
            best = max(best, taken - lead(piles, memo, i + count, max(m, count)));
        }
        memo[i][m] = best;
        return best;
    }
};
