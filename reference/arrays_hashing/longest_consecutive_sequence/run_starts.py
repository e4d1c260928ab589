class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = set(nums)
        longest = 0
        for start in values:
            if start - 1 not in values:  # so each run is walked only once
                end = start
                while end + 1 in values:
                    end += 1
                longest = max(longest, end - start + 1)
        return longest
