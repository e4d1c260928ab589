from collections import deque
from itertools import product


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = product(range(rows), range(cols))
        queue = deque((r, c) for r, c in cells if grid[r][c] == 2)
        fresh = sum(row.count(1) for row in grid)
        minutes = 0
        while queue and fresh > 0:  # the last oranges to rot need no further minute
            for _ in range(len(queue)):
                r, c = queue.popleft()
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= y < rows and 0 <= x < cols and grid[y][x] == 1:
                        grid[y][x] = 2
                        fresh -= 1
                        queue.append((y, x))
            minutes += 1
        return minutes if fresh == 0 else -1
