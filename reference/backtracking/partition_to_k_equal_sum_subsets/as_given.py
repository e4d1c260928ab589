class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target, spare = divmod(sum(nums), k)
        if spare:
            return False
        totals = [0] * k

        def place(i: int) -> bool:
            if i == len(nums):
                return True
            for g in range(k):
                if totals[g] + nums[i] <= target:
                    totals[g] += nums[i]
                    if place(i + 1):
                        return True
                    totals[g] -= nums[i]
            return False

        return place(0)
