var searchMatrix = function (matrix, target) {
    const rows = matrix.length;
    const cols = matrix[0].length;
    let low = 0;
    let high = rows * cols - 1;
    while (low <= high) {
        const mid = Math.floor((low + high) / 2);
        const value = matrix[Math.floor(mid / cols)][mid % cols];
        if (value === target) return true;
        if (value < target) low = mid + 1;
        else high = mid - 1;
    }
    return false;
};
