from itertools import combinations
from math import inf


class Solution:
    def findCriticalAndPseudoCriticalEdges(self, n: int, edges: list[list[int]]) -> list[list[int]]:
        def spans(chosen: tuple[int, ...]) -> bool:
            group = list(range(n))
            for index in chosen:
                a, b, _ = edges[index]
                group = [group[b] if label == group[a] else label for label in group]
            return len(set(group)) == 1

        best = inf
        in_all: set[int] = set()
        in_some: set[int] = set()
        for chosen in combinations(range(len(edges)), n - 1):
            total = sum(edges[index][2] for index in chosen)
            if total <= best and spans(chosen):
                if total < best:
                    best, in_all, in_some = total, set(chosen), set()
                in_all &= set(chosen)
                in_some |= set(chosen)
        return [list(in_all), list(in_some - in_all)]
