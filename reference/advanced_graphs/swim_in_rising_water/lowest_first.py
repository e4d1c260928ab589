from heapq import heappop, heappush


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        seen = {(0, 0)}
        heap = [(grid[0][0], 0, 0)]
        while True:
            level, r, c = heappop(heap)
            if r == c == n - 1:
                return level
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < n and 0 <= x < n and (y, x) not in seen:
                    seen.add((y, x))
                    heappush(heap, (max(level, grid[y][x]), y, x))
