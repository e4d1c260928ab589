class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        int n = matrix.size();
        for (int r = 0; r < n; r++) {
            for (int c = r + 1; c < n; c++) { // above the diagonal only: each pair once
                swap(matrix[r][c], matrix[c][r]);
            }
        }
        for (auto& row : matrix) reverse(row.begin(), row.end());
    }
};
