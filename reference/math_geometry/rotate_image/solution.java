class Solution {
    public void rotate(int[][] matrix) {
        int n = matrix.length;
        for (int r = 0; r < n; r++) {
            for (int c = r + 1; c < n; c++) { // above the diagonal only: each pair once
                int held = matrix[r][c];
                matrix[r][c] = matrix[c][r];
                matrix[c][r] = held;
            }
        }
        for (int[] row : matrix) {
            for (int c = 0; c < n / 2; c++) {
                int held = row[c];
                row[c] = row[n - 1 - c];
                row[n - 1 - c] = held;
            }
        }
    }
}
