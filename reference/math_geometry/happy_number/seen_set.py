class Solution:
    def isHappy(self, n: int) -> bool:
        def step(number: int) -> int:
            total = 0
            while number > 0:
                total += (number % 10) ** 2
                number //= 10
            return total

        seen = set()
        while n not in seen:
            seen.add(n)
            n = step(n)
        return n == 1  # 1 leads to itself, so it is the number that repeats
