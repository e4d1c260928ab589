from functools import cache


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        @cache
        def routes_from(r: int, c: int) -> int:
            if r == m or c == n:
                return 0
            if r == m - 1 and c == n - 1:
                return 1
            return routes_from(r + 1, c) + routes_from(r, c + 1)

        return routes_from(0, 0)
