class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        queue<pair<int, int>> rotten;
        int fresh = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == 2) rotten.push({r, c});
                if (grid[r][c] == 1) fresh++;
            }
        }
        int minutes = 0;
        while (!rotten.empty() && fresh > 0) { // the last to rot need no further minute
            for (int count = rotten.size(); count > 0; count--) {
                auto [r, c] = rotten.front();
                rotten.pop();
                for (auto [dr, dc] : STEPS) {
                    int y = r + dr, x = c + dc;
                    if (y >= 0 && y < rows && x >= 0 && x < cols && grid[y][x] == 1) {
                        grid[y][x] = 2;
                        fresh--;
                        rotten.push({y, x});
                    }
                }
            }
            minutes++;
        }
        return fresh == 0 ? minutes : -1;
    }

private:
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
};
