class Solution {
    public void setZeroes(int[][] matrix) {
        int rows = matrix.length, cols = matrix[0].length;
        boolean clearFirstRow = Arrays.stream(matrix[0]).anyMatch(value -> value == 0);
        for (int r = 1; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (matrix[r][c] == 0) matrix[r][0] = matrix[0][c] = 0;
            }
        }
        for (int r = 1; r < rows; r++) {
            for (int c = cols - 1; c >= 0; c--) { // the row's own mark goes last
                if (matrix[r][0] == 0 || matrix[0][c] == 0) matrix[r][c] = 0;
            }
        }
        if (clearFirstRow) Arrays.fill(matrix[0], 0);
    }
}
