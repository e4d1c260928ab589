class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
        fresh = {(r, c) for r, c in cells if grid[r][c] == 1}
        rotten = {(r, c) for r, c in cells if grid[r][c] == 2}
        minutes = 0
        while fresh:
            turning = {
                (r, c)
                for r, c in fresh
                if rotten & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            }
            if not turning:
                return -1
            fresh -= turning
            rotten |= turning
            minutes += 1
        return minutes
