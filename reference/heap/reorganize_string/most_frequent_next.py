import heapq
from collections import Counter


class Solution:
    def reorganizeString(self, s: str) -> str:
        heap = [(-count, letter) for letter, count in Counter(s).items()]
        heapq.heapify(heap)
        letters = []
        resting = None  # the letter just used, if any of it is left
        while heap:
            count, letter = heapq.heappop(heap)
            letters.append(letter)
            if resting:
                heapq.heappush(heap, resting)
            resting = (count + 1, letter) if count < -1 else None
        return "" if resting else "".join(letters)
