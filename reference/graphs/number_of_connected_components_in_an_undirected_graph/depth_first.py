class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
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

        components = 0
        for node in range(n):
            if node not in seen:
                components += 1
                visit(node)
        return components
