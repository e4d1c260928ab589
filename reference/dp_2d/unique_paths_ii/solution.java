class Solution {
    public int uniquePathsWithObstacles(int[][] obstacleGrid) {
        int rows = obstacleGrid.length, cols = obstacleGrid[0].length;
        int[][] routes = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (obstacleGrid[r][c] == 1) continue;
                int above = r > 0 ? routes[r - 1][c] : 0;
                int left = c > 0 ? routes[r][c - 1] : 0;
                routes[r][c] = r == 0 && c == 0 ? 1 : above + left;
            }
        }
        return routes[rows - 1][cols - 1];
    }
}
