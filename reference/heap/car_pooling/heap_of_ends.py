import heapq


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        riding: list[tuple[int, int]] = []
        aboard = 0
        for count, start, end in sorted(trips, key=lambda trip: trip[1]):
            while riding and riding[0][0] <= start:
                aboard -= heapq.heappop(riding)[1]
            aboard += count
            if aboard > capacity:
                return False
            heapq.heappush(riding, (end, count))
        return True
