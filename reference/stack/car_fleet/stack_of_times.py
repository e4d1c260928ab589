class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets: list[float] = []
        for start, pace in sorted(zip(position, speed)):
            time = (target - start) / pace
            while fleets and fleets[-1] <= time:  # those behind catch this car
                fleets.pop()
            fleets.append(time)
        return len(fleets)
