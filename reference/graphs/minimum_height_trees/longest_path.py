class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)

        def path_from_furthest(start: int) -> list[int]:
            came_from = {start: start}
            order = [start]
            for node in order:
                for other in neighbours[node]:
                    if other not in came_from:
                        came_from[other] = node
                        order.append(other)
            path = [order[-1]]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path

        end = path_from_furthest(0)[0]
        path = path_from_furthest(end)
        return path[(len(path) - 1) // 2 : len(path) // 2 + 1]
