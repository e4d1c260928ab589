from collections import deque


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def measure(row: int, col: int) -> int:
            area = 0
            grid[row][col] = 0
            queue = deque([(row, col)])
            while queue:
                r, c = queue.popleft()
                area += 1
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= y < rows and 0 <= x < cols and grid[y][x] == 1:
                        grid[y][x] = 0  # now, or it may be queued twice
                        queue.append((y, x))
            return area

        largest = 0
        for r in range(rows):
            for c in range(cols):
                if grid[r][c] == 1:
                    largest = max(largest, measure(r, c))
        return largest
