class NumMatrix {
    // sums[r][c] is the total of the first r rows and the first c columns.
    private int[][] sums;

    public NumMatrix(int[][] matrix) {
        int rows = matrix.length, cols = matrix[0].length;
        sums = new int[rows + 1][cols + 1];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                sums[r + 1][c + 1] =
                    matrix[r][c] + sums[r][c + 1] + sums[r + 1][c] - sums[r][c];
            }
        }
    }

    public int sumRegion(int row1, int col1, int row2, int col2) {
        int whole = sums[row2 + 1][col2 + 1];
        int above = sums[row1][col2 + 1];
        int left = sums[row2 + 1][col1];
        return whole - above - left + sums[row1][col1];
    }
}
