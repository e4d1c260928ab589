class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int best = 0;
        for (int r = 0; r < grid.size(); r++) {
            for (int c = 0; c < grid[0].size(); c++) best = max(best, sink(grid, r, c));
        }
        return best;
    }

private:
    int sink(vector<vector<int>>& grid, int r, int c) {
        if (r < 0 || r >= grid.size() || c < 0 || c >= grid[0].size()) return 0;
        if (grid[r][c] == 0) return 0;
        grid[r][c] = 0;
        return 1 + sink(grid, r - 1, c) + sink(grid, r + 1, c) + sink(grid, r, c - 1)
               + sink(grid, r, c + 1);
    }
};
