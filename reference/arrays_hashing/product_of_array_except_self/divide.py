from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        zeros = nums.count(0)
        total = prod(value for value in nums if value != 0)
        if zeros == 0:
            return [total // value for value in nums]
        return [total if zeros == 1 and value == 0 else 0 for value in nums]
