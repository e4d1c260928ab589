from collections import Counter


class DetectSquares:
    def __init__(self) -> None:
        self.points: list[list[int]] = []
        self.copies: Counter[tuple[int, int]] = Counter()

    def add(self, point: list[int]) -> None:
        self.points.append(point)
        self.copies[point[0], point[1]] += 1

    def count(self, point: list[int]) -> int:
        qx, qy = point
        total = 0
        for x, y in self.points:
            if abs(x - qx) == abs(y - qy) and x != qx:
                total += self.copies[x, qy] * self.copies[qx, y]
        return total
