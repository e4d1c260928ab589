class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        if n == 1:
            return [0]
        neighbours: list[set[int]] = [set() for _ in range(n)]
        for a, b in edges:
            neighbours[a].add(b)
            neighbours[b].add(a)
        leaves = [node for node in range(n) if len(neighbours[node]) == 1]
        remaining = n
        while remaining > 2:  # count the nodes left, not the leaves
            remaining -= len(leaves)
            next_leaves = []
            for leaf in leaves:
                inner = neighbours[leaf].pop()
                neighbours[inner].remove(leaf)
                if len(neighbours[inner]) == 1:
                    next_leaves.append(inner)
            leaves = next_leaves
        return leaves
