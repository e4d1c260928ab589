class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        routes = [[1] * n for _ in range(m)]  # the top row and left column stay 1
        for r in range(1, m):
            for c in range(1, n):
                routes[r][c] = routes[r - 1][c] + routes[r][c - 1]
        return routes[-1][-1]
