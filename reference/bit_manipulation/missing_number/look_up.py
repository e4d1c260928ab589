class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        present = set(nums)
        number = 0
        while number in present:
            number += 1
        return number
