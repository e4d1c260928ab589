from bisect import bisect_left


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if nums[mid] > nums[high]:
                low = mid + 1
            else:
                high = mid
        start, stop = (low, len(nums)) if target <= nums[-1] else (0, low)
        i = bisect_left(nums, target, start, stop)
        return i if i < stop and nums[i] == target else -1
