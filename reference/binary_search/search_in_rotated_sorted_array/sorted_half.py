class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            mid = (low + high) // 2
            if nums[mid] == target:
                return mid
            if nums[low] <= nums[mid]:  # equal when low is mid
                go_left = nums[low] <= target < nums[mid]
            else:
                go_left = not nums[mid] < target <= nums[high]
            if go_left:
                high = mid - 1
            else:
                low = mid + 1
        return -1
