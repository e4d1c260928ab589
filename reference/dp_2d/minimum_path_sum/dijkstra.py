import heapq


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        heap = [(grid[0][0], 0, 0)]
        settled = set()
        while True:
            cost, r, c = heapq.heappop(heap)
            if r == rows - 1 and c == cols - 1:
                return cost
            if (r, c) in settled:
                continue
            settled.add((r, c))
            for y, x in ((r + 1, c), (r, c + 1)):
                if y < rows and x < cols:
                    heapq.heappush(heap, (cost + grid[y][x], y, x))
