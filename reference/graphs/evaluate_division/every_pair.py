class Solution:
    def calcEquation(
        self, equations: list[list[str]], values: list[float], queries: list[list[str]]
    ) -> list[float]:
        ratio = {name: {name: 1.0} for pair in equations for name in pair}
        for (a, b), value in zip(equations, values):
            ratio[a][b] = value
            ratio[b][a] = 1 / value
        for middle in ratio:
            for top in ratio[middle]:
                for bottom in ratio[middle]:
                    if bottom not in ratio[top]:
                        ratio[top][bottom] = ratio[top][middle] * ratio[middle][bottom]
        return [ratio.get(top, {}).get(bottom, -1.0) for top, bottom in queries]
