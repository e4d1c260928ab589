class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        if sum(nums) % 2:
            return False
        half = sum(nums) // 2
        reachable = [False] * (half + 1)
        reachable[0] = True
        for value in nums:
            for total in range(half, value - 1, -1):  # downwards: use the value once
                if reachable[total - value]:
                    reachable[total] = True
        return reachable[half]
