class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        cost = [[0] * cols for _ in range(rows)]
        cost[0][0] = grid[0][0]
        for c in range(1, cols):
            cost[0][c] = cost[0][c - 1] + grid[0][c]
        for r in range(1, rows):
            cost[r][0] = cost[r - 1][0] + grid[r][0]
            for c in range(1, cols):
                cost[r][c] = min(cost[r - 1][c], cost[r][c - 1]) + grid[r][c]
        return cost[-1][-1]
