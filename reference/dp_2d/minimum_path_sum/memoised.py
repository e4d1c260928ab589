from functools import cache


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        @cache
        def cost_from(r: int, c: int) -> int:
            if r == rows or c == cols:
                return 10**9
            if r == rows - 1 and c == cols - 1:
                return grid[r][c]
            return grid[r][c] + min(cost_from(r + 1, c), cost_from(r, c + 1))

        return cost_from(0, 0)
