class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        values = sorted(set(nums))
        nums[: len(values)] = values
        return len(values)
