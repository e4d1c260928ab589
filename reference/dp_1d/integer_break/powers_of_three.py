class Solution:
    def integerBreak(self, n: int) -> int:
        if n <= 3:
            return n - 1
        twos = (0, 2, 1)[n % 3]
        threes = (n - 2 * twos) // 3
        product, base = 1 << twos, 3
        while threes > 0:
            if threes % 2 == 1:
                product *= base
            base *= base
            threes //= 2
        return product
