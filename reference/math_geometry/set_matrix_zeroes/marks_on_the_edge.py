class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows, cols = len(matrix), len(matrix[0])
        clear_first_row = 0 in matrix[0]
        for r in range(1, rows):
            for c in range(cols):
                if matrix[r][c] == 0:
                    matrix[r][0] = matrix[0][c] = 0
        for r in range(1, rows):
            for c in range(cols - 1, -1, -1):  # the row's own mark goes last
                if matrix[r][0] == 0 or matrix[0][c] == 0:
                    matrix[r][c] = 0
        if clear_first_row:
            for c in range(cols):
                matrix[0][c] = 0
