from collections import deque


class Solution:
    def hasPath(
        self,
        maze: list[list[int]],
        start: list[int],
        destination: list[int],
    ) -> bool:
        def is_open(r: int, c: int) -> bool:
            return 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0

        queue = deque([(start[0], start[1])])
        seen = set(queue)
        while queue:
            stop = queue.popleft()
            if stop == tuple(destination):  # a tuple never equals a list
                return True
            for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                r, c = stop
                while is_open(r + dr, c + dc):
                    r, c = r + dr, c + dc
                if (r, c) not in seen:
                    seen.add((r, c))
                    queue.append((r, c))
        return False
