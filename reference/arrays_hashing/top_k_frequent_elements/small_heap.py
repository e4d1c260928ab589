from collections import Counter
from heapq import heappop, heappush


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        heap: list[tuple[int, int]] = []
        for value, count in Counter(nums).items():
            heappush(heap, (count, value))
            if len(heap) > k:
                heappop(heap)  # the rarest goes
        return [value for _, value in heap]
