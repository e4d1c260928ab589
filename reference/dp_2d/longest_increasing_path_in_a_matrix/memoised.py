from functools import cache


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, cols = len(matrix), len(matrix[0])

        @cache
        def longest_from(r: int, c: int) -> int:
            best = 1
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < rows and 0 <= x < cols and matrix[y][x] > matrix[r][c]:
                    best = max(best, 1 + longest_from(y, x))
            return best

        return max(longest_from(r, c) for r in range(rows) for c in range(cols))
