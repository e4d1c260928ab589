from functools import cache
from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        @cache
        def fewest(total: int) -> int:
            if total == 0:
                return 0
            return 1 + min(fewest(total - root * root) for root in range(1, isqrt(total) + 1))

        return fewest(n)
