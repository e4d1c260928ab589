from itertools import permutations


class Solution:
    def totalNQueens(self, n: int) -> int:
        ways = 0
        for queens in permutations(range(n)):
            if len({r + c for r, c in enumerate(queens)}) < n:
                continue
            if len({r - c for r, c in enumerate(queens)}) == n:
                ways += 1
        return ways
