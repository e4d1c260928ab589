import random


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        pivot = random.choice(nums)
        larger = [value for value in nums if value > pivot]
        if k <= len(larger):
            return self.findKthLargest(larger, k)
        smaller = [value for value in nums if value < pivot]
        at_least_pivot = len(nums) - len(smaller)
        if k <= at_least_pivot:
            return pivot
        return self.findKthLargest(smaller, k - at_least_pivot)
