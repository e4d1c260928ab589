import heapq


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        heap = [(-count, letter) for count, letter in zip((a, b, c), "abc") if count]
        heapq.heapify(heap)
        letters: list[str] = []
        while heap:
            count, letter = heapq.heappop(heap)
            if letters[-2:] == [letter, letter]:
                if not heap:
                    break
                count, letter = heapq.heapreplace(heap, (count, letter))
            letters.append(letter)
            if count < -1:
                heapq.heappush(heap, (count + 1, letter))
        return "".join(letters)
