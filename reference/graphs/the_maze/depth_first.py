class Solution:
    def hasPath(
        self,
        maze: list[list[int]],
        start: list[int],
        destination: list[int],
    ) -> bool:
        seen: set[tuple[int, int]] = set()

        def is_open(r: int, c: int) -> bool:
            return 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0

        def reaches(r: int, c: int) -> bool:
            if [r, c] == destination:
                return True
            if (r, c) in seen:
                return False
            seen.add((r, c))  # never undone: a stop needs exploring only once
            for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                y, x = r, c
                while is_open(y + dr, x + dc):
                    y, x = y + dr, x + dc
                if reaches(y, x):
                    return True
            return False

        return reaches(start[0], start[1])
