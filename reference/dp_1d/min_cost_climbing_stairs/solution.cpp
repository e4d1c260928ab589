class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        int twoBack = cost[0], oneBack = cost[1];
        for (int i = 2; i < cost.size(); i++) {
            int here = cost[i] + min(twoBack, oneBack);
            twoBack = oneBack;
            oneBack = here;
        }
        return min(twoBack, oneBack); // the top is in reach of both
    }
};
