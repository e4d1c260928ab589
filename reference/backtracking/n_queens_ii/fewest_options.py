class Solution:
    def totalNQueens(self, n: int) -> int:
        def count(safe: dict[int, set[int]]) -> int:
            if not safe:
                return 1
            r = min(safe, key=lambda row: len(safe[row]))
            ways = 0
            for c in safe[r]:
                rest = {y: safe[y] - {c, c + (y - r), c - (y - r)} for y in safe if y != r}
                ways += count(rest)
            return ways

        return count({r: set(range(n)) for r in range(n)})
