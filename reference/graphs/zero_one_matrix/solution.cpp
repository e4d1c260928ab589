class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int rows = mat.size(), cols = mat[0].size();
        vector<vector<int>> steps(rows, vector<int>(cols));
        queue<pair<int, int>> waiting;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (mat[r][c] == 0) waiting.push({r, c});
                else steps[r][c] = -1;
            }
        }
        while (!waiting.empty()) {
            auto [r, c] = waiting.front();
            waiting.pop();
            for (auto [dr, dc] : STEPS) {
                int y = r + dr, x = c + dc;
                if (y >= 0 && y < rows && x >= 0 && x < cols && steps[y][x] == -1) {
                    steps[y][x] = steps[r][c] + 1;
                    waiting.push({y, x});
                }
            }
        }
        return steps;
    }

private:
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
};
