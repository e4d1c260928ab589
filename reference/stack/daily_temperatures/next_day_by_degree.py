class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        n = len(temperatures)
        waits = [0] * n
        next_day = [n] * 102
        for day in range(n - 1, -1, -1):
            warmer = min(next_day[temperatures[day] + 1 :])
            if warmer < n:
                waits[day] = warmer - day
            next_day[temperatures[day]] = day
        return waits
