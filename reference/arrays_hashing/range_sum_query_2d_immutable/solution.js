class NumMatrix {
    constructor(matrix) {
        // sums[r][c] is the total of the first r rows and the first c columns.
        const rows = matrix.length;
        const cols = matrix[0].length;
        this.sums = Array.from({ length: rows + 1 }, () => new Array(cols + 1).fill(0));
        for (let r = 0; r < rows; r++) {
            for (let c = 0; c < cols; c++) {
                this.sums[r + 1][c + 1] =
                    matrix[r][c] +
                    this.sums[r][c + 1] +
                    this.sums[r + 1][c] -
                    this.sums[r][c];
            }
        }
    }

    sumRegion(row1, col1, row2, col2) {
        const whole = this.sums[row2 + 1][col2 + 1];
        const above = this.sums[row1][col2 + 1];
        const left = this.sums[row2 + 1][col1];
        return whole - above - left + this.sums[row1][col1];
    }
}
