class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        int rows = matrix.size(), cols = matrix[0].size();
        vector<vector<int>> memo(rows, vector<int>(cols));
        int best = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                best = max(best, longestFrom(matrix, memo, r, c));
            }
        }
        return best;
    }

private:
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    int longestFrom(vector<vector<int>>& matrix, vector<vector<int>>& memo, int r, int c) {
        if (memo[r][c] > 0) return memo[r][c];
        int best = 1;
        for (auto [dr, dc] : STEPS) {
            int y = r + dr, x = c + dc;
            if (y < 0 || y >= matrix.size() || x < 0 || x >= matrix[0].size()) continue;
            if (matrix[y][x] > matrix[r][c]) {
                best = max(best, 1 + longestFrom(matrix, memo, y, x));
            }
        }
        memo[r][c] = best;
        return best;
    }
};
