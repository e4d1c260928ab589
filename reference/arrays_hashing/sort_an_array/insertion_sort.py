class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        for end in range(1, len(nums)):
            i = end
            while i > 0 and nums[i - 1] > nums[i]:
                nums[i - 1], nums[i] = nums[i], nums[i - 1]
                i -= 1
        return nums
