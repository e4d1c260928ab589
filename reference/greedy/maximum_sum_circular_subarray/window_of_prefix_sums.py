from collections import deque
from itertools import accumulate


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        before = [0, *accumulate(nums + nums)]
        starts = deque([0])  # their prefix sums ascend
        best = nums[0]
        for end in range(1, len(before)):
            if end - starts[0] > len(nums):
                starts.popleft()
            best = max(best, before[end] - before[starts[0]])
            while starts and before[starts[-1]] >= before[end]:
                starts.pop()
            starts.append(end)
        return best
