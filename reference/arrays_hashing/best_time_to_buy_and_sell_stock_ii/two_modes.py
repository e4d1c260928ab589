class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, free = -prices[0], 0
        for price in prices:
            holding, free = max(holding, free - price), max(free, holding + price)
        return free
