class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        rows, cols = len(obstacleGrid), len(obstacleGrid[0])
        routes = [[0] * cols for _ in range(rows)]
        for r in range(rows):
            for c in range(cols):
                if obstacleGrid[r][c] == 1:
                    continue
                if r == 0 and c == 0:
                    routes[r][c] = 1
                else:
                    above = routes[r - 1][c] if r > 0 else 0
                    left = routes[r][c - 1] if c > 0 else 0
                    routes[r][c] = above + left
        return routes[-1][-1]
