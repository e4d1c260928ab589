class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        for _, position, _ in trips:
            if sum(count for count, start, end in trips if start <= position < end) > capacity:
                return False
        return True
