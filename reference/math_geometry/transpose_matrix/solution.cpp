class Solution {
public:
    vector<vector<int>> transpose(vector<vector<int>>& matrix) {
        int rows = matrix.size(), cols = matrix[0].size();
        vector<vector<int>> result(cols, vector<int>(rows));
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) result[c][r] = matrix[r][c];
        }
        return result;
    }
};
