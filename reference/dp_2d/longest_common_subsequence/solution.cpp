class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int m = text1.size(), n = text2.size();
        vector<vector<int>> common(m + 1, vector<int>(n + 1));
        for (int i = 1; i <= m; i++) {
            for (int j = 1; j <= n; j++) {
                if (text1[i - 1] == text2[j - 1]) { // i and j are lengths
                    common[i][j] = common[i - 1][j - 1] + 1;
                } else {
                    common[i][j] = max(common[i - 1][j], common[i][j - 1]);
                }
            }
        }
        return common[m][n];
    }
};
