class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        stack: list[int] = []  # days that have not yet seen a warmer one
        for day, temperature in enumerate(temperatures):
            while stack and temperatures[stack[-1]] < temperature:
                earlier = stack.pop()
                waits[earlier] = day - earlier
            stack.append(day)
        return waits
