from functools import cache


class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        @cache
        def walk(r: int, c: int, unvisited: int) -> int:
            if grid[r][c] == 2:
                return 1 if unvisited == 0 else 0
            ways = 0
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= y < rows and 0 <= x < cols:
                    bit = 1 << (y * cols + x)
                    if unvisited & bit:
                        ways += walk(y, x, unvisited ^ bit)
            return ways

        cells = [cell for row in grid for cell in row]
        r, c = divmod(cells.index(1), cols)
        return walk(r, c, sum(1 << i for i, cell in enumerate(cells) if cell in (0, 2)))
