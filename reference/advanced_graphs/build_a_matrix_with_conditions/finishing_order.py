class Solution:
    def buildMatrix(
        self, k: int, rowConditions: list[list[int]], colConditions: list[list[int]]
    ) -> list[list[int]]:
        def order(conditions: list[list[int]]) -> list[int]:
            after: list[list[int]] = [[] for _ in range(k + 1)]
            for a, b in conditions:
                after[a].append(b)
            on_path: set[int] = set()
            done: set[int] = set()
            finished = []

            def visit(number: int) -> bool:
                if number in on_path:
                    return False
                if number in done:
                    return True
                on_path.add(number)
                for later in after[number]:
                    if not visit(later):
                        return False
                on_path.remove(number)
                done.add(number)
                finished.append(number)
                return True

            if not all(visit(number) for number in range(1, k + 1)):
                return []
            return finished[::-1]

        rows, cols = order(rowConditions), order(colConditions)
        if not rows or not cols:
            return []
        return [[number if number == other else 0 for other in cols] for number in rows]
