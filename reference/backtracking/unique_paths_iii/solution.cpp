class Solution {
public:
    int uniquePathsIII(vector<vector<int>>& grid) {
        rows = grid.size();
        cols = grid[0].size();
        int startRow = 0, startCol = 0, left = 1;  // the start must be covered too
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == 0) left++;
                if (grid[r][c] == 1) {
                    startRow = r;
                    startCol = c;
                }
            }
        }
        return walk(grid, startRow, startCol, left);
    }

private:
    int rows = 0, cols = 0;

    int walk(vector<vector<int>>& grid, int r, int c, int left) {
        if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == -1) return 0;
        if (grid[r][c] == 2) return left == 0 ? 1 : 0;
        int before = exchange(grid[r][c], -1);
        int ways = walk(grid, r + 1, c, left - 1) + walk(grid, r - 1, c, left - 1) +
                   walk(grid, r, c + 1, left - 1) + walk(grid, r, c - 1, left - 1);
        grid[r][c] = before;
        return ways;
    }
};
