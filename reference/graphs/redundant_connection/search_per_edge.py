from collections import defaultdict


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        neighbours: dict[int, list[int]] = defaultdict(list)

        def reaches(node: int, goal: int, seen: set[int]) -> bool:
            if node == goal:
                return True
            seen.add(node)
            for other in neighbours[node]:
                if other not in seen and reaches(other, goal, seen):
                    return True
            return False

        for a, b in edges:
            if reaches(a, b, set()):
                return [a, b]
            neighbours[a].append(b)
            neighbours[b].append(a)
        return []
