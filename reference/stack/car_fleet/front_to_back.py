class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets = 0
        lead_distance, lead_pace = 0, 1
        for start, pace in sorted(zip(position, speed), reverse=True):
            distance = target - start
            if distance * lead_pace > lead_distance * pace:  # it arrives later
                fleets += 1
                lead_distance, lead_pace = distance, pace
        return fleets
