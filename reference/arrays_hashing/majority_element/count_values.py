from collections import Counter


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        counts = Counter(nums)
        for value in nums:
            if counts[value] > len(nums) // 2:
                return value
        return -1
