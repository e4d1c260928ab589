class Solution:
    def totalNQueens(self, n: int) -> int:
        columns: set[int] = set()
        falling: set[int] = set()
        rising: set[int] = set()

        def count(r: int) -> int:
            if r == n:
                return 1
            ways = 0
            for c in range(n):
                if c in columns or r - c in falling or r + c in rising:
                    continue
                columns.add(c)
                falling.add(r - c)
                rising.add(r + c)
                ways += count(r + 1)
                rising.remove(r + c)
                falling.remove(r - c)
                columns.remove(c)
            return ways

        return count(0)
