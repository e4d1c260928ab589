class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        events = [(start, 1) for start, _ in intervals]
        events += [(end, -1) for _, end in intervals]
        events.sort()  # at a tie, the end comes first
        running = most = 0
        for _, change in events:
            running += change
            most = max(most, running)
        return most
