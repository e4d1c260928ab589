class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        free_at = [0] * n
        held = [0] * n
        for start, end in sorted(meetings):
            chosen = 0
            for room in range(n):
                if free_at[room] <= start:
                    chosen = room
                    break
                if free_at[room] < free_at[chosen]:
                    chosen = room
            free_at[chosen] = max(free_at[chosen], start) + end - start
            held[chosen] += 1
        return held.index(max(held))
