class Solution:
    def findMin(self, nums: list[int]) -> int:
        smallest = nums[0]
        low, high = 0, len(nums) - 1
        while low <= high:
            mid = (low + high) // 2
            if nums[low] <= nums[mid]:
                smallest = min(smallest, nums[low])
                low = mid + 1
            else:
                smallest = min(smallest, nums[mid])
                high = mid - 1
        return smallest
