class Solution:
    def calcEquation(
        self, equations: list[list[str]], values: list[float], queries: list[list[str]]
    ) -> list[float]:
        parent = {name: name for pair in equations for name in pair}
        ratio = dict.fromkeys(parent, 1.0)  # each variable divided by its parent

        def find(name: str) -> str:
            above = parent[name]
            if above != name:
                parent[name] = find(above)
                ratio[name] *= ratio[above]
            return parent[name]

        for (a, b), value in zip(equations, values):
            root_a, root_b = find(a), find(b)
            if root_a != root_b:
                parent[root_a] = root_b
                ratio[root_a] = value * ratio[b] / ratio[a]
        answers = []
        for top, bottom in queries:
            if top in parent and bottom in parent and find(top) == find(bottom):
                answers.append(ratio[top] / ratio[bottom])
            else:
                answers.append(-1.0)
        return answers
