class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        n = len(nums)
        for i in range(n):
            while nums[i] < n and nums[i] != i:
                home = nums[i]
                nums[i], nums[home] = nums[home], nums[i]
        return next((i for i in range(n) if nums[i] != i), n)
