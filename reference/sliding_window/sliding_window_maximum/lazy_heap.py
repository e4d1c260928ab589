from heapq import heappop, heappush


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        heap: list[tuple[int, int]] = []
        maxima = []
        for i, value in enumerate(nums):
            heappush(heap, (-value, i))
            while heap[0][1] <= i - k:
                heappop(heap)
            if i >= k - 1:
                maxima.append(-heap[0][0])
        return maxima
