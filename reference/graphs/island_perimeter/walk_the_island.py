class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        start = next((r, c) for r in range(rows) for c in range(cols) if grid[r][c])
        seen = {start}
        stack = [start]
        coast = 0
        while stack:
            r, c = stack.pop()
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if not (0 <= y < rows and 0 <= x < cols) or grid[y][x] == 0:
                    coast += 1
                elif (y, x) not in seen:
                    seen.add((y, x))
                    stack.append((y, x))
        return coast
