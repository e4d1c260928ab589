class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        cars = [(p, (target - p) / s) for p, s in zip(position, speed)]
        fleets = 0
        for start, time in cars:
            if not any(p > start and t >= time for p, t in cars):
                fleets += 1
        return fleets
