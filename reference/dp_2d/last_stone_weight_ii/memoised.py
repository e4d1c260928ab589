from functools import cache


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        @cache
        def least(i: int, balance: int) -> int:
            if i == len(stones):
                return abs(balance)
            return min(least(i + 1, balance + stones[i]), least(i + 1, balance - stones[i]))

        return least(0, 0)
