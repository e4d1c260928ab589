from bisect import bisect_left
from itertools import accumulate


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        totals = accumulate(nums, initial=0)
        prefixes = sorted((total, length) for length, total in enumerate(totals))
        found = 0
        for total, length in prefixes:
            first = bisect_left(prefixes, (total - k, 0))
            found += bisect_left(prefixes, (total - k, length)) - first
        return found
