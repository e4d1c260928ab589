from itertools import accumulate


class NumMatrix:
    def __init__(self, matrix: list[list[int]]) -> None:
        self.sums = [[0, *accumulate(row)] for row in matrix]

    def sumRegion(self, row1: int, col1: int, row2: int, col2: int) -> int:
        total = 0
        for r in range(row1, row2 + 1):
            total += self.sums[r][col2 + 1] - self.sums[r][col1]
        return total
