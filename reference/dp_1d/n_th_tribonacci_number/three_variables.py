class Solution:
    def tribonacci(self, n: int) -> int:
        if n == 0:
            return 0
        oldest, middle, newest = 0, 1, 1
        for _ in range(n - 2):
            oldest, middle, newest = middle, newest, oldest + middle + newest
        return newest
