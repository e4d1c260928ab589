class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        most = 0
        for moment, _ in intervals:
            most = max(most, sum(start <= moment < end for start, end in intervals))
        return most
