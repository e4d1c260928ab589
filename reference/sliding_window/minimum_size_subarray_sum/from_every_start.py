class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        lengths = []
        for start in range(len(nums)):
            total = 0
            for end in range(start, len(nums)):
                total += nums[end]
                if total >= target:
                    lengths.append(end - start + 1)
                    break
        return min(lengths, default=0)
