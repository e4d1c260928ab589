class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        left = list(profits)
        for _ in range(min(k, len(left))):
            options = [(profit, i) for i, profit in enumerate(left) if capital[i] <= w]
            profit, i = max(options, default=(0, 0))
            w += profit
            left[i] = 0
        return w
