class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = gain = 0
        for day in range(1, len(prices)):
            gain = max(0, gain + prices[day] - prices[day - 1])
            best = max(best, gain)
        return best
