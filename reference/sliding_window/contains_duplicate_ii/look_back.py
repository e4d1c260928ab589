class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        for i, value in enumerate(nums):
            if value in nums[max(0, i - k) : i]:
                return True
        return False
