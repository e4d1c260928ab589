class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = sorted(set(nums))
        longest = length = 0
        for i, value in enumerate(values):
            if i > 0 and value == values[i - 1] + 1:
                length += 1
            else:
                length = 1
            longest = max(longest, length)
        return longest
