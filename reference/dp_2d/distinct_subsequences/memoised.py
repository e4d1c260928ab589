from functools import cache


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        @cache
        def ways(i: int, j: int) -> int:
            if j == len(t):
                return 1
            if i == len(s):
                return 0
            if s[i] == t[j]:
                return ways(i + 1, j + 1) + ways(i + 1, j)
            return ways(i + 1, j)

        return ways(0, 0)
