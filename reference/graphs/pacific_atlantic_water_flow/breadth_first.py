from collections import deque


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])
        cells = [(r, c) for r in range(rows) for c in range(cols)]

        def drains(coast_row: int, coast_col: int) -> list[list[bool]]:
            reached = [[False] * cols for _ in range(rows)]
            queue = deque((r, c) for r, c in cells if r == coast_row or c == coast_col)
            for r, c in queue:
                reached[r][c] = True
            while queue:
                r, c = queue.popleft()
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= y < rows and 0 <= x < cols and not reached[y][x]:
                        if heights[y][x] >= heights[r][c]:
                            reached[y][x] = True
                            queue.append((y, x))
            return reached

        pacific, atlantic = drains(0, 0), drains(rows - 1, cols - 1)
        return [[r, c] for r, c in cells if pacific[r][c] and atlantic[r][c]]
