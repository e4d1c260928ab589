class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        free_at = [0] * n
        held = [0] * n
        now = 0
        for start, end in sorted(meetings):
            while now < start or min(free_at) > now:
                now += 1
            room = next(room for room in range(n) if free_at[room] <= now)
            free_at[room] = now + end - start
            held[room] += 1
        return held.index(max(held))
