class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        x, y = points[0]
        link = {(a, b): abs(a - x) + abs(b - y) for a, b in points[1:]}
        total = 0
        while link:
            x, y = min(link, key=lambda point: link[point])
            total += link.pop((x, y))
            for a, b in link:
                # A point may join any part of the tree, so keep its best offer.
                link[a, b] = min(link[a, b], abs(a - x) + abs(b - y))
        return total
