class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        if len(edges) != n - 1:
            return False
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen = set()

        def visit(node: int) -> None:
            seen.add(node)
            for other in neighbours[node]:
                if other not in seen:
                    visit(other)

        visit(0)
        return len(seen) == n
