from bisect import bisect_right


class Solution:
    def jobScheduling(
        self,
        startTime: list[int],
        endTime: list[int],
        profit: list[int],
    ) -> int:
        jobs = sorted(zip(endTime, startTime, profit))
        ends = [end for end, _, _ in jobs]
        best = [0]  # best[i] is the most that the first i jobs can pay
        for _, start, pay in jobs:
            finished = bisect_right(ends, start)  # a job may end right at the start
            best.append(max(best[-1], best[finished] + pay))
        return best[-1]
