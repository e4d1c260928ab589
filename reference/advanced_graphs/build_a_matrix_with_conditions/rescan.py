class Solution:
    def buildMatrix(
        self, k: int, rowConditions: list[list[int]], colConditions: list[list[int]]
    ) -> list[list[int]]:
        def order(conditions: list[list[int]]) -> list[int]:
            left = set(range(1, k + 1))
            placed = []
            while left:
                free = left - {b for a, b in conditions if a in left}
                if not free:
                    return []
                placed.append(min(free))
                left.remove(placed[-1])
            return placed

        rows, cols = order(rowConditions), order(colConditions)
        if not rows or not cols:
            return []
        return [[number if number == other else 0 for other in cols] for number in rows]
