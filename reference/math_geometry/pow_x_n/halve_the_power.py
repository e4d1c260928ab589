class Solution:
    def myPow(self, x: float, n: int) -> float:
        def power(base: float, times: int) -> float:
            if times == 0:
                return 1.0
            half = power(base, times // 2)
            if times % 2 == 0:
                return half * half
            return half * half * base

        return power(x, n) if n >= 0 else power(1 / x, -n)
