class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        fits = [[False] * (len(p) + 1) for _ in range(len(s) + 1)]
        fits[0][0] = True
        for j in range(2, len(p) + 1):
            fits[0][j] = p[j - 1] == "*" and fits[0][j - 2]
        for i in range(1, len(s) + 1):
            for j in range(1, len(p) + 1):
                if p[j - 1] == "*":
                    one_more = p[j - 2] in (s[i - 1], ".") and fits[i - 1][j]
                    fits[i][j] = fits[i][j - 2] or one_more
                else:
                    fits[i][j] = p[j - 1] in (s[i - 1], ".") and fits[i - 1][j - 1]
        return fits[-1][-1]
