class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)

        def can_cross(time: int) -> bool:
            seen = {(0, 0)}
            stack = [(0, 0)]
            while stack:
                r, c = stack.pop()
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    covered = 0 <= y < n and 0 <= x < n and grid[y][x] <= time
                    if covered and (y, x) not in seen:
                        seen.add((y, x))
                        stack.append((y, x))
            return (n - 1, n - 1) in seen

        low, high = grid[0][0], n * n - 1
        while low < high:
            middle = (low + high) // 2
            if can_cross(middle):
                high = middle
            else:
                low = middle + 1
        return low
