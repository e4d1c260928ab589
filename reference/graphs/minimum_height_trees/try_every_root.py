class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)

        def height(node: int, parent: int) -> int:
            tallest = 0
            for other in neighbours[node]:
                if other != parent:
                    tallest = max(tallest, 1 + height(other, node))
            return tallest

        heights = [height(root, -1) for root in range(n)]
        least = min(heights)
        return [root for root in range(n) if heights[root] == least]
