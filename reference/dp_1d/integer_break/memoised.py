from functools import cache


class Solution:
    def integerBreak(self, n: int) -> int:
        @cache
        def best(length: int) -> int:
            product = 0 if length == n else length
            for left in range(1, length):
                product = max(product, best(left) * best(length - left))
            return product

        return best(n)
