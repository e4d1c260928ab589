class Solution {
public:
    int change(int amount, vector<int>& coins) {
        vector<unsigned> ways(amount + 1); // a count that wraps never feeds the answer
        ways[0] = 1;
        for (int coin : coins) { // coins outermost, so that each handful has one order
            for (int total = coin; total <= amount; total++) {
                ways[total] += ways[total - coin];
            }
        }
        return ways[amount];
    }
};
