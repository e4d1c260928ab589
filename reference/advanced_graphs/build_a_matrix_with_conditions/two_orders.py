from collections import deque


class Solution:
    def buildMatrix(
        self, k: int, rowConditions: list[list[int]], colConditions: list[list[int]]
    ) -> list[list[int]]:
        def places(conditions: list[list[int]]) -> dict[int, int]:
            after: list[list[int]] = [[] for _ in range(k + 1)]
            waiting = [0] * (k + 1)
            for a, b in conditions:
                after[a].append(b)
                waiting[b] += 1
            ready = deque(number for number in range(1, k + 1) if waiting[number] == 0)
            place: dict[int, int] = {}
            while ready:
                number = ready.popleft()
                place[number] = len(place)
                for later in after[number]:
                    waiting[later] -= 1
                    if waiting[later] == 0:
                        ready.append(later)
            return place

        row, col = places(rowConditions), places(colConditions)
        if len(row) < k or len(col) < k:
            return []
        matrix = [[0] * k for _ in range(k)]
        for number in range(1, k + 1):
            matrix[row[number]][col[number]] = number
        return matrix
