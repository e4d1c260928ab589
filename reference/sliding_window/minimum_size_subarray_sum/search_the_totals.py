from bisect import bisect_left
from itertools import accumulate


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        before = [0, *accumulate(nums)]
        lengths = []
        for start, total in enumerate(before):
            end = bisect_left(before, total + target)
            if end < len(before):
                lengths.append(end - start)
        return min(lengths, default=0)
