from collections import Counter


class DetectSquares:
    def __init__(self) -> None:
        self.copies: Counter[tuple[int, int]] = Counter()

    def add(self, point: list[int]) -> None:
        self.copies[point[0], point[1]] += 1

    def count(self, point: list[int]) -> int:
        qx, qy = point
        total = 0
        for (x, y), copies in self.copies.items():
            if x != qx and abs(x - qx) == abs(y - qy):  # on a diagonal, and not here
                total += copies * self.copies[x, qy] * self.copies[qx, y]
        return total
