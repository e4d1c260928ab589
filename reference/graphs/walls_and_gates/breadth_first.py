from collections import deque
from itertools import product


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        empty = 2**31 - 1
        rows, cols = len(rooms), len(rooms[0])
        cells = product(range(rows), range(cols))
        queue = deque((r, c) for r, c in cells if rooms[r][c] == 0)
        while queue:
            r, c = queue.popleft()
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < rows and 0 <= x < cols and rooms[y][x] == empty:
                    rooms[y][x] = rooms[r][c] + 1  # the distance is also the mark
                    queue.append((y, x))
