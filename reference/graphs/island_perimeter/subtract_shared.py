class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        coast = 0
        for r in range(len(grid)):
            for c in range(len(grid[0])):
                if grid[r][c] == 1:
                    coast += 4
                    if r > 0 and grid[r - 1][c] == 1:
                        coast -= 2
                    if c > 0 and grid[r][c - 1] == 1:
                        coast -= 2
        return coast
