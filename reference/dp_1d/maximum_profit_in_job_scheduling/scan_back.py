class Solution:
    def jobScheduling(
        self,
        startTime: list[int],
        endTime: list[int],
        profit: list[int],
    ) -> int:
        jobs = sorted(zip(endTime, startTime, profit))
        best = [0]
        for i, (_, start, pay) in enumerate(jobs):
            finished = i
            while finished > 0 and jobs[finished - 1][0] > start:
                finished -= 1
            best.append(max(best[-1], best[finished] + pay))
        return best[-1]
