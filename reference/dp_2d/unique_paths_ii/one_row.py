class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        routes = [0] * len(obstacleGrid[0])
        routes[0] = 1
        for row in obstacleGrid:
            for c, cell in enumerate(row):
                if cell == 1:
                    routes[c] = 0
                elif c > 0:
                    routes[c] += routes[c - 1]
        return routes[-1]
