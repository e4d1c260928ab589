class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        lowest = min(nums)
        counts = [0] * (max(nums) - lowest + 1)
        for value in nums:
            counts[value - lowest] += 1
        ordered = []
        for offset, count in enumerate(counts):
            if count:
                ordered += [lowest + offset] * count
        return ordered
