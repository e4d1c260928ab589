from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def fits(i: int, j: int) -> bool:
            if j == len(p):  # not when s ends: starred items may still match nothing
                return i == len(s)
            first = i < len(s) and p[j] in (s[i], ".")
            if j + 1 < len(p) and p[j + 1] == "*":
                return fits(i, j + 2) or (first and fits(i + 1, j))
            return first and fits(i + 1, j + 1)

        return fits(0, 0)
