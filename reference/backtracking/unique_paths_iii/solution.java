class Solution {
    public int uniquePathsIII(int[][] grid) {
        int startRow = 0, startCol = 0, left = 1; // the start must be covered too
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[0].length; c++) {
                if (grid[r][c] == 0) left++;
                if (grid[r][c] == 1) {
                    startRow = r;
                    startCol = c;
                }
            }
        }
        return walk(grid, startRow, startCol, left);
    }

    private int walk(int[][] grid, int r, int c, int left) {
        if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length) return 0;
        int before = grid[r][c];
        if (before == -1) return 0;
        if (before == 2) return left == 0 ? 1 : 0;
        grid[r][c] = -1;
        int ways = walk(grid, r + 1, c, left - 1) + walk(grid, r - 1, c, left - 1)
                + walk(grid, r, c + 1, left - 1) + walk(grid, r, c - 1, left - 1);
        grid[r][c] = before;
        return ways;
    }
}
