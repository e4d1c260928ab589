from bisect import bisect_left


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        r = bisect_left(matrix, target, key=lambda row: row[-1])
        if r == len(matrix):
            return False
        c = bisect_left(matrix[r], target)
        return matrix[r][c] == target
