class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        last: dict[int, int] = {}
        for i, value in enumerate(nums):
            if value in last and i - last[value] <= k:
                return True
            last[value] = i
        return False
