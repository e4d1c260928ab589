class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        two_back, one_back = cost[0], cost[1]
        for toll in cost[2:]:
            two_back, one_back = one_back, toll + min(two_back, one_back)
        return min(two_back, one_back)  # the top is in reach of both
