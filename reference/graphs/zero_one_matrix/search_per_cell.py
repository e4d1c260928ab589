from collections import deque


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = len(mat), len(mat[0])

        def nearest(row: int, col: int) -> int:
            seen = {(row, col)}
            queue = deque([(row, col, 0)])
            while True:
                r, c, steps = queue.popleft()
                if mat[r][c] == 0:
                    return steps
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= y < rows and 0 <= x < cols and (y, x) not in seen:
                        seen.add((y, x))
                        queue.append((y, x, steps + 1))

        return [[nearest(r, c) for c in range(cols)] for r in range(rows)]
