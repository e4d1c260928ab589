class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of: dict[int, int] = {}
        for i, value in enumerate(nums):
            partner = target - value
            if partner in index_of:
                return [index_of[partner], i]
            index_of[value] = i  # only now, or a value could pair with itself
        return []
