import heapq


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        free = list(range(n))  # in order, so already a heap
        busy: list[tuple[int, int]] = []  # (end, room)
        held = [0] * n
        for start, end in sorted(meetings):
            while busy and busy[0][0] <= start:
                heapq.heappush(free, heapq.heappop(busy)[1])
            if free:
                begins, room = start, heapq.heappop(free)
            else:
                begins, room = heapq.heappop(busy)
            heapq.heappush(busy, (begins + end - start, room))
            held[room] += 1
        return held.index(max(held))
