class Solution {
public:
    int minDistance(string word1, string word2) {
        int m = word1.size(), n = word2.size();
        vector<vector<int>> edits(m + 1, vector<int>(n + 1));
        for (int i = 0; i <= m; i++) edits[i][0] = i;
        for (int j = 0; j <= n; j++) edits[0][j] = j;
        for (int i = 1; i <= m; i++) {
            for (int j = 1; j <= n; j++) {
                if (word1[i - 1] == word2[j - 1]) {
                    edits[i][j] = edits[i - 1][j - 1];
                } else {
                    int deleted = edits[i - 1][j], inserted = edits[i][j - 1];
                    edits[i][j] = 1 + min({deleted, inserted, edits[i - 1][j - 1]});
                }
            }
        }
        return edits[m][n];
    }
};
