from collections import deque
from itertools import product


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = len(mat), len(mat[0])
        steps = [[-1] * cols for _ in range(rows)]
        cells = product(range(rows), range(cols))
        queue = deque((r, c) for r, c in cells if mat[r][c] == 0)
        for r, c in queue:
            steps[r][c] = 0
        while queue:
            r, c = queue.popleft()
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < rows and 0 <= x < cols and steps[y][x] == -1:
                    steps[y][x] = steps[r][c] + 1
                    queue.append((y, x))
        return steps
