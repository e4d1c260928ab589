class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int n = grid.size();
        vector<vector<bool>> seen(n, vector<bool>(n));
        seen[0][0] = true;
        priority_queue<tuple<int, int, int>, vector<tuple<int, int, int>>, greater<>> heap;
        heap.push({grid[0][0], 0, 0});
        while (true) {
            auto [level, r, c] = heap.top();
            heap.pop();
            if (r == n - 1 && c == n - 1) return level;
            for (auto [dr, dc] : STEPS) {
                int y = r + dr, x = c + dc;
                if (y >= 0 && y < n && x >= 0 && x < n && !seen[y][x]) {
                    seen[y][x] = true;
                    heap.push({max(level, grid[y][x]), y, x});
                }
            }
        }
    }

private:
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
};
