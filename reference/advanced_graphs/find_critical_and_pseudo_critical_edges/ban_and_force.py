from math import inf


class Solution:
    def findCriticalAndPseudoCriticalEdges(self, n: int, edges: list[list[int]]) -> list[list[int]]:
        by_weight = sorted(range(len(edges)), key=lambda index: edges[index][2])

        def tree_weight(order: list[int]) -> float:
            parent = list(range(n))

            def find(node: int) -> int:
                while parent[node] != node:
                    parent[node] = parent[parent[node]]
                    node = parent[node]
                return node

            total = taken = 0
            for index in order:
                a, b, weight = edges[index]
                if find(a) != find(b):
                    parent[find(a)] = find(b)
                    total += weight
                    taken += 1
            return total if taken == n - 1 else inf

        best = tree_weight(by_weight)
        critical, pseudo = [], []
        for index in range(len(edges)):
            others = [other for other in by_weight if other != index]
            if tree_weight(others) > best:
                critical.append(index)
            elif tree_weight([index] + others) == best:
                pseudo.append(index)
        return [critical, pseudo]
