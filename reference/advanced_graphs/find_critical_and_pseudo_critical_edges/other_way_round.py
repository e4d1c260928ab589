class Solution:
    def findCriticalAndPseudoCriticalEdges(self, n: int, edges: list[list[int]]) -> list[list[int]]:
        links: list[list[tuple[int, int, int]]] = [[] for _ in range(n)]
        for index, (a, b, weight) in enumerate(edges):
            links[a].append((b, weight, index))
            links[b].append((a, weight, index))

        def has_detour(banned: int, heaviest: int) -> bool:
            start, goal, _ = edges[banned]
            seen = {start}
            stack = [start]
            while stack:
                for other, weight, index in links[stack.pop()]:
                    if index != banned and weight <= heaviest and other not in seen:
                        seen.add(other)
                        stack.append(other)
            return goal in seen

        critical, pseudo = [], []
        for index, (_, _, weight) in enumerate(edges):
            if not has_detour(index, weight):
                critical.append(index)
            elif not has_detour(index, weight - 1):
                pseudo.append(index)
        return [critical, pseudo]
