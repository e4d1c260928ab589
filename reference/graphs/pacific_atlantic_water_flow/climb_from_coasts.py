class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])
        pacific: set[tuple[int, int]] = set()
        atlantic: set[tuple[int, int]] = set()

        def climb(r: int, c: int, reached: set[tuple[int, int]]) -> None:
            reached.add((r, c))
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < rows and 0 <= x < cols and (y, x) not in reached:
                    if heights[y][x] >= heights[r][c]:  # against the flow
                        climb(y, x, reached)

        for r in range(rows):
            climb(r, 0, pacific)
            climb(r, cols - 1, atlantic)
        for c in range(cols):
            climb(0, c, pacific)
            climb(rows - 1, c, atlantic)
        return [[r, c] for r, c in pacific & atlantic]
