class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        nums[:] = [value for value in nums if value != val]
        return len(nums)
