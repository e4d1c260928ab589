from heapq import heappop, heappush


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        intervals.sort()
        ends: list[int] = []  # one for each room
        for start, end in intervals:
            if ends and ends[0] <= start:
                heappop(ends)
            heappush(ends, end)
        return len(ends)
