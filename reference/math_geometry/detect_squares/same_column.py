from collections import Counter, defaultdict


class DetectSquares:
    def __init__(self) -> None:
        self.columns: dict[int, Counter[int]] = defaultdict(Counter)

    def add(self, point: list[int]) -> None:
        x, y = point
        self.columns[x][y] += 1

    def count(self, point: list[int]) -> int:
        qx, qy = point
        total = 0
        for y, copies in self.columns[qx].items():
            side = abs(y - qy)
            if side > 0:
                for x in (qx - side, qx + side):
                    total += copies * self.columns[x][y] * self.columns[x][qy]
        return total
