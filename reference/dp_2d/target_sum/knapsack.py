class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        whole = sum(nums)
        if abs(target) > whole or (whole + target) % 2 == 1:
            return 0
        goal = (whole + target) // 2
        ways = [1] + [0] * goal
        for value in nums:
            for total in range(goal, value - 1, -1):  # downwards: each is used once
                ways[total] += ways[total - value]
        return ways[goal]
