class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        events = [(start, 1) for start, _ in intervals]
        events += [(end, -1) for _, end in intervals]
        running = 0
        for _, change in sorted(events):  # at a tie, the end comes first
            running += change
            if running > 1:
                return False
        return True
