class Solution {
    public int minPathSum(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int[][] cost = new int[rows][cols];
        cost[0][0] = grid[0][0];
        for (int c = 1; c < cols; c++) cost[0][c] = cost[0][c - 1] + grid[0][c];
        for (int r = 1; r < rows; r++) {
            cost[r][0] = cost[r - 1][0] + grid[r][0];
            for (int c = 1; c < cols; c++) {
                cost[r][c] = Math.min(cost[r - 1][c], cost[r][c - 1]) + grid[r][c];
            }
        }
        return cost[rows - 1][cols - 1];
    }
}
