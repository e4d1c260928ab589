from heapq import heappop, heappush


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, cols = len(heights), len(heights[0])
        settled = set()
        heap = [(0, 0, 0)]
        while True:
            effort, r, c = heappop(heap)
            if (r, c) == (rows - 1, cols - 1):
                return effort
            if (r, c) in settled:
                continue
            settled.add((r, c))
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < rows and 0 <= x < cols and (y, x) not in settled:
                    step = abs(heights[y][x] - heights[r][c])
                    heappush(heap, (max(effort, step), y, x))
