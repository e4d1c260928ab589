from collections import deque


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])
        gates = [(r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == 0]
        for row, col in gates:
            seen = {(row, col)}
            queue = deque([(row, col, 0)])
            while queue:
                r, c, steps = queue.popleft()
                rooms[r][c] = min(rooms[r][c], steps)
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    is_room = 0 <= y < rows and 0 <= x < cols and rooms[y][x] > 0
                    if is_room and (y, x) not in seen:
                        seen.add((y, x))
                        queue.append((y, x, steps + 1))
