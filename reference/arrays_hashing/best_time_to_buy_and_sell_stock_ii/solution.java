class Solution {
    public int maxProfit(int[] prices) {
        int profit = 0;
        for (int day = 1; day < prices.length; day++) {
            if (prices[day] > prices[day - 1]) profit += prices[day] - prices[day - 1];
        }
        return profit;
    }
}
