from collections import defaultdict


class Solution:
    def calcEquation(
        self, equations: list[list[str]], values: list[float], queries: list[list[str]]
    ) -> list[float]:
        links: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for (a, b), value in zip(equations, values):
            links[a].append((b, value))
            links[b].append((a, 1 / value))

        def divide(top: str, bottom: str) -> float:
            if top not in links or bottom not in links:
                return -1.0
            seen = {top}
            stack = [(top, 1.0)]
            while stack:
                name, ratio = stack.pop()  # top / name is ratio
                if name == bottom:
                    return ratio
                for other, value in links[name]:
                    if other not in seen:
                        seen.add(other)
                        stack.append((other, ratio * value))
            return -1.0

        return [divide(top, bottom) for top, bottom in queries]
