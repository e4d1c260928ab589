class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int m = text1.length(), n = text2.length();
        int[][] common = new int[m + 1][n + 1];
        for (int i = 1; i <= m; i++) {
            for (int j = 1; j <= n; j++) {
                if (text1.charAt(i - 1) == text2.charAt(j - 1)) { // i and j are lengths
                    common[i][j] = common[i - 1][j - 1] + 1;
                } else {
                    common[i][j] = Math.max(common[i - 1][j], common[i][j - 1]);
                }
            }
        }
        return common[m][n];
    }
}
