class Solution {
    public int uniquePaths(int m, int n) {
        int[][] routes = new int[m][n];
        for (int[] row : routes) Arrays.fill(row, 1); // the top row and left column stay 1
        for (int r = 1; r < m; r++) {
            for (int c = 1; c < n; c++) routes[r][c] = routes[r - 1][c] + routes[r][c - 1];
        }
        return routes[m - 1][n - 1];
    }
}
