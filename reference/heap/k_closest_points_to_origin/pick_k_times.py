class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        found = []
        for _ in range(k):
            nearest = min(points, key=lambda p: p[0] ** 2 + p[1] ** 2)
            points.remove(nearest)
            found.append(nearest)
        return found
