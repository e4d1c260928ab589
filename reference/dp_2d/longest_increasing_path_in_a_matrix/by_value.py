class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, cols = len(matrix), len(matrix[0])
        cells = [(matrix[r][c], r, c) for r in range(rows) for c in range(cols)]
        ending = [[1] * cols for _ in range(rows)]
        for value, r, c in sorted(cells):  # so smaller neighbours are finished first
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < rows and 0 <= x < cols and matrix[y][x] < value:
                    ending[r][c] = max(ending[r][c], ending[y][x] + 1)
        return max(map(max, ending))
