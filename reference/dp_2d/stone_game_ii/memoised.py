from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        before = [0, *accumulate(piles)]

        @cache
        def lead(i: int, m: int) -> int:
            if i == n:
                return 0
            outcomes = []
            for count in range(1, min(2 * m, n - i) + 1):
                taken = before[i + count] - before[i]
                outcomes.append(taken - lead(i + count, max(m, count)))
            return max(outcomes)

        return (before[n] + lead(0, 1)) // 2
