class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        n = len(nums)
        for i in range(n):
            if nums[i] <= 0:
                nums[i] = n + 1
        for i in range(n):
            value = abs(nums[i])
            if 1 <= value <= n:
                nums[value - 1] = -abs(nums[value - 1])
        for i in range(n):
            if nums[i] > 0:
                return i + 1
        return n + 1
