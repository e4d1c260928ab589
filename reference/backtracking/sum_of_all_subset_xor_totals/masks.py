class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        answer = 0
        for mask in range(1 << len(nums)):
            xor = 0
            for i, value in enumerate(nums):
                if mask & (1 << i):
                    xor ^= value
            answer += xor
        return answer
