class Solution {
    public int minCostClimbingStairs(int[] cost) {
        int twoBack = cost[0], oneBack = cost[1];
        for (int i = 2; i < cost.length; i++) {
            int here = cost[i] + Math.min(twoBack, oneBack);
            twoBack = oneBack;
            oneBack = here;
        }
        return Math.min(twoBack, oneBack); // the top is in reach of both
    }
}
