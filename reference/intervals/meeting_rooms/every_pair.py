class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        for i, (start, end) in enumerate(intervals):
            for other_start, other_end in intervals[:i]:
                if max(start, other_start) < min(end, other_end):
                    return False
        return True
