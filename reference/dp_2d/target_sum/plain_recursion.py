class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        def ways(i: int, total: int) -> int:
            if i == len(nums):
                return 1 if total == target else 0
            plus = ways(i + 1, total + nums[i])
            minus = ways(i + 1, total - nums[i])
            return plus + minus

        return ways(0, 0)
