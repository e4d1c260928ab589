class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        def best(day: int, holding: bool) -> int:
            if day == len(prices):
                return 0
            cash = prices[day] if holding else -prices[day]
            return max(best(day + 1, holding), cash + best(day + 1, not holding))

        return best(0, False)
