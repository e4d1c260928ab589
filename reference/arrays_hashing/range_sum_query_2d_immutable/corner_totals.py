class NumMatrix:
    def __init__(self, matrix: list[list[int]]) -> None:
        rows, cols = len(matrix), len(matrix[0])
        # sums[r][c] is the total of the first r rows and the first c columns.
        sums = [[0] * (cols + 1) for _ in range(rows + 1)]
        for r in range(rows):
            for c in range(cols):
                sums[r + 1][c + 1] = matrix[r][c] + sums[r][c + 1] + sums[r + 1][c] - sums[r][c]
        self.sums = sums

    def sumRegion(self, row1: int, col1: int, row2: int, col2: int) -> int:
        whole = self.sums[row2 + 1][col2 + 1]
        above = self.sums[row1][col2 + 1]
        left = self.sums[row2 + 1][col1]
        return whole - above - left + self.sums[row1][col1]
