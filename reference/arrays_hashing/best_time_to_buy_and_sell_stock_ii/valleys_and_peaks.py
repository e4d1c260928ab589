class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        profit, day, last = 0, 0, len(prices) - 1
        while day < last:
            while day < last and prices[day + 1] <= prices[day]:
                day += 1
            valley = prices[day]
            while day < last and prices[day + 1] > prices[day]:
                day += 1
            profit += prices[day] - valley
        return profit
