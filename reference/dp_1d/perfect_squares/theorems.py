from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        def is_square(value: int) -> bool:
            return isqrt(value) ** 2 == value

        if is_square(n):
            return 1
        if any(is_square(n - root * root) for root in range(1, isqrt(n) + 1)):
            return 2
        while n % 4 == 0:
            n //= 4
        return 4 if n % 8 == 7 else 3
