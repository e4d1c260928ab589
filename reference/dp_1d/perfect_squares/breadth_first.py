from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        squares = [root * root for root in range(1, isqrt(n) + 1)]
        level = {n}
        terms = 0
        while 0 not in level:
            level = {left - square for left in level for square in squares if square <= left}
            terms += 1
        return terms
