class Solution {
    public int maxProfit(int[] prices) {
        int holding = -prices[0], justSold = 0, idle = 0;
        for (int day = 1; day < prices.length; day++) {
            // All three are computed from yesterday's values.
            int sold = holding + prices[day];
            holding = Math.max(holding, idle - prices[day]);
            idle = Math.max(idle, justSold);
            justSold = sold;
        }
        return Math.max(justSold, idle);
    }
}
