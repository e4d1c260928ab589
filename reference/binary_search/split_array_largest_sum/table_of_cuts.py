from itertools import accumulate


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        before = [0, *accumulate(nums)]
        best = before
        for _ in range(k - 1):
            best = [
                min(max(best[cut], before[end] - before[cut]) for cut in range(end + 1))
                for end in range(len(before))
            ]
        return best[-1]
