class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        m, n = len(text1), len(text2)
        common = [[0] * (n + 1) for _ in range(m + 1)]
        for i in range(1, m + 1):
            for j in range(1, n + 1):
                if text1[i - 1] == text2[j - 1]:  # i and j are lengths
                    common[i][j] = common[i - 1][j - 1] + 1
                else:
                    common[i][j] = max(common[i - 1][j], common[i][j - 1])
        return common[m][n]
