class Solution:
    def totalNQueens(self, n: int) -> int:
        full = (1 << n) - 1

        def count(columns: int, falling: int, rising: int) -> int:
            if columns == full:
                return 1
            ways = 0
            free = full & ~(columns | falling | rising)
            while free:
                queen = free & -free  # the lowest bit
                free ^= queen
                ways += count(columns | queen, (falling | queen) << 1, (rising | queen) >> 1)
            return ways

        return count(0, 0, 0)
