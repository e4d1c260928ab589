from functools import cache


class Solution:
    def tribonacci(self, n: int) -> int:
        @cache
        def term(i: int) -> int:
            if i == 0:
                return 0
            if i <= 2:
                return 1
            return term(i - 1) + term(i - 2) + term(i - 3)

        return term(n)
