from collections import deque


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])
        seen: set[tuple[int, int]] = set()

        def explore(start: tuple[int, int]) -> None:
            seen.add(start)
            queue = deque([start])
            while queue:
                r, c = queue.popleft()
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    is_land = 0 <= y < rows and 0 <= x < cols and grid[y][x] == "1"
                    if is_land and (y, x) not in seen:
                        seen.add((y, x))  # now, not when it is popped
                        queue.append((y, x))

        islands = 0
        for r in range(rows):
            for c in range(cols):
                if grid[r][c] == "1" and (r, c) not in seen:
                    islands += 1
                    explore((r, c))
        return islands
