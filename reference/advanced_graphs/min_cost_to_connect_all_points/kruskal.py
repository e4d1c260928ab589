class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        parent = list(range(len(points)))

        def find(i: int) -> int:
            while parent[i] != i:
                parent[i] = parent[parent[i]]
                i = parent[i]
            return i

        cables = []
        for i, (x, y) in enumerate(points):
            for j, (a, b) in enumerate(points[:i]):
                cables.append((abs(a - x) + abs(b - y), i, j))
        total = 0
        for cost, i, j in sorted(cables):
            if find(i) != find(j):
                parent[find(i)] = find(j)
                total += cost
        return total
