class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int longestIncreasingPath(int[][] matrix) {
        int rows = matrix.length, cols = matrix[0].length;
        int[][] memo = new int[rows][cols];
        int best = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                best = Math.max(best, longestFrom(matrix, memo, r, c));
            }
        }
        return best;
    }

    private int longestFrom(int[][] matrix, int[][] memo, int r, int c) {
        if (memo[r][c] > 0) return memo[r][c];
        int best = 1;
        for (int[] step : STEPS) {
            int y = r + step[0], x = c + step[1];
            if (y < 0 || y >= matrix.length || x < 0 || x >= matrix[0].length) continue;
            if (matrix[y][x] > matrix[r][c]) {
                best = Math.max(best, 1 + longestFrom(matrix, memo, y, x));
            }
        }
        memo[r][c] = best;
        return best;
    }
}
