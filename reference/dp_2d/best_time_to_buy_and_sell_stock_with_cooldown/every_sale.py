class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        n = len(prices)
        best_from = [0] * (n + 2)
        for buy in reversed(range(n)):
            best_from[buy] = best_from[buy + 1]
            for sell in range(buy + 1, n):
                total = prices[sell] - prices[buy] + best_from[sell + 2]
                best_from[buy] = max(best_from[buy], total)
        return best_from[0]
