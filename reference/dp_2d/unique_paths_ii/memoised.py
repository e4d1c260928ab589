from functools import cache


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        rows, cols = len(obstacleGrid), len(obstacleGrid[0])

        @cache
        def routes_from(r: int, c: int) -> int:
            if r == rows or c == cols or obstacleGrid[r][c] == 1:
                return 0
            if r == rows - 1 and c == cols - 1:
                return 1
            return routes_from(r + 1, c) + routes_from(r, c + 1)

        return routes_from(0, 0)
