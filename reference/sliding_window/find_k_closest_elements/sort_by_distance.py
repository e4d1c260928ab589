class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        nearest = sorted(arr, key=lambda value: (abs(value - x), value))
        return sorted(nearest[:k])
