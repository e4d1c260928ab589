class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def reaches_both(row: int, col: int) -> bool:
            pacific = atlantic = False
            seen = {(row, col)}
            stack = [(row, col)]
            while stack and not (pacific and atlantic):
                r, c = stack.pop()
                pacific = pacific or r == 0 or c == 0
                atlantic = atlantic or r == rows - 1 or c == cols - 1
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= y < rows and 0 <= x < cols and (y, x) not in seen:
                        if heights[y][x] <= heights[r][c]:
                            seen.add((y, x))
                            stack.append((y, x))
            return pacific and atlantic

        return [[r, c] for r in range(rows) for c in range(cols) if reaches_both(r, c)]
