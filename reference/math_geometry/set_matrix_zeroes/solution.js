var setZeroes = function (matrix) {
    const rows = matrix.length;
    const cols = matrix[0].length;
    const clearFirstRow = matrix[0].includes(0);
    for (let r = 1; r < rows; r++) {
        for (let c = 0; c < cols; c++) {
            if (matrix[r][c] === 0) matrix[r][0] = matrix[0][c] = 0;
        }
    }
    for (let r = 1; r < rows; r++) {
        for (let c = cols - 1; c >= 0; c--) {
            // The row's own mark goes last.
            if (matrix[r][0] === 0 || matrix[0][c] === 0) matrix[r][c] = 0;
        }
    }
    if (clearFirstRow) matrix[0].fill(0);
};
