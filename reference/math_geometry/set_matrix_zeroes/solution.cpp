class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        int rows = matrix.size(), cols = matrix[0].size();
        bool clearFirstRow = count(matrix[0].begin(), matrix[0].end(), 0) > 0;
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
        if (clearFirstRow) fill(matrix[0].begin(), matrix[0].end(), 0);
    }
};
