class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def walk(r: int, c: int, left: int) -> int:
            if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] == -1:
                return 0
            if grid[r][c] == 2:
                return 1 if left == 0 else 0
            before, grid[r][c] = grid[r][c], -1
            ways = 0
            for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                ways += walk(r + dr, c + dc, left - 1)
            grid[r][c] = before
            return ways

        cells = [cell for row in grid for cell in row]
        r, c = divmod(cells.index(1), cols)
        return walk(r, c, cells.count(0) + 1)  # the start must be covered too
