from math import inf


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, cols = len(heights), len(heights[0])
        on_route = set()
        best = inf

        def walk(r: int, c: int, effort: int) -> None:
            nonlocal best
            if effort >= best:
                return
            if (r, c) == (rows - 1, cols - 1):
                best = effort
                return
            on_route.add((r, c))
            for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                if 0 <= y < rows and 0 <= x < cols and (y, x) not in on_route:
                    walk(y, x, max(effort, abs(heights[y][x] - heights[r][c])))
            on_route.remove((r, c))

        walk(0, 0, 0)
        return int(best)
