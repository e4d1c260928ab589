class Solution {
public:
    int islandPerimeter(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        int start = 0;
        while (grid[start / cols][start % cols] == 0) start++;
        vector<vector<bool>> seen(rows, vector<bool>(cols));
        seen[start / cols][start % cols] = true;
        stack<pair<int, int>> waiting;
        waiting.push({start / cols, start % cols});
        int coast = 0;
        while (!waiting.empty()) {
            auto [r, c] = waiting.top();
            waiting.pop();
            for (auto [dr, dc] : STEPS) {
                int y = r + dr, x = c + dc;
                if (y < 0 || y >= rows || x < 0 || x >= cols || grid[y][x] == 0) {
                    coast++;
                } else if (!seen[y][x]) {
                    seen[y][x] = true;
                    waiting.push({y, x});
                }
            }
        }
        return coast;
    }

private:
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
};
