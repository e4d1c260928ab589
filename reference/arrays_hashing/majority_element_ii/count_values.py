from collections import Counter


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        counts = Counter(nums)
        return [value for value, count in counts.items() if count > len(nums) // 3]
