class Solution:
    def longestPalindrome(self, s: str) -> str:
        n = len(s)
        mirrored = [[False] * n for _ in range(n)]
        start = end = 0
        for i in reversed(range(n)):  # row i reads row i + 1
            for j in range(i, n):
                if s[i] == s[j] and (j - i < 2 or mirrored[i + 1][j - 1]):
                    mirrored[i][j] = True
                    if j - i > end - start:
                        start, end = i, j
        return s[start : end + 1]
