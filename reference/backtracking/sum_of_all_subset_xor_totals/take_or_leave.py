class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        def total(i: int, xor: int) -> int:
            if i == len(nums):
                return xor
            taken = total(i + 1, xor ^ nums[i])
            left_out = total(i + 1, xor)
            return taken + left_out

        return total(0, 0)
