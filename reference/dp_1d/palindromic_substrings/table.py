class Solution:
    def countSubstrings(self, s: str) -> int:
        n = len(s)
        mirrored = [[False] * n for _ in range(n)]
        for i in reversed(range(n)):  # row i reads row i + 1
            for j in range(i, n):
                mirrored[i][j] = s[i] == s[j] and (j - i < 2 or mirrored[i + 1][j - 1])
        return sum(map(sum, mirrored))
