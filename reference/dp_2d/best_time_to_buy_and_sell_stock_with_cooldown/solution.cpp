class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int holding = -prices[0], justSold = 0, idle = 0;
        for (int day = 1; day < prices.size(); day++) {
            // All three are computed from yesterday's values.
            int sold = holding + prices[day];
            holding = max(holding, idle - prices[day]);
            idle = max(idle, justSold);
            justSold = sold;
        }
        return max(justSold, idle);
    }
};
