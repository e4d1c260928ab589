from itertools import accumulate


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        before = [0, *accumulate(nums)]
        best = before  # for each prefix, the least cost with the runs so far
        for _ in range(k - 1):
            fewer, best, cut = best, [0], 0
            for end in range(1, len(before)):
                while cut + 1 < end and fewer[cut + 1] <= before[end] - before[cut + 1]:
                    cut += 1
                best.append(min(max(fewer[c], before[end] - before[c]) for c in (cut, cut + 1)))
        return best[-1]
