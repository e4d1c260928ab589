from functools import cache
from math import inf


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        @cache
        def fewest(i: int, left: int) -> float:
            if left == 0:
                return 0
            if left < 0 or i == len(coins):
                return inf
            return min(1 + fewest(i, left - coins[i]), fewest(i + 1, left))

        best = fewest(0, amount)
        return -1 if best == inf else int(best)
