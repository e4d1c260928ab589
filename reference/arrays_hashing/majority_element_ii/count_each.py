class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        return [value for value in set(nums) if nums.count(value) > len(nums) // 3]
