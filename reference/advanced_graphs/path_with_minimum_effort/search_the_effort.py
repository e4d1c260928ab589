class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, cols = len(heights), len(heights[0])

        def can_cross(limit: int) -> bool:
            seen = {(0, 0)}
            stack = [(0, 0)]
            while stack:
                r, c = stack.pop()
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= y < rows and 0 <= x < cols and (y, x) not in seen:
                        if abs(heights[y][x] - heights[r][c]) <= limit:
                            seen.add((y, x))
                            stack.append((y, x))
            return (rows - 1, cols - 1) in seen

        low, high = 0, max(map(max, heights))
        while low < high:
            middle = (low + high) // 2
            if can_cross(middle):
                high = middle
            else:
                low = middle + 1
        return low
