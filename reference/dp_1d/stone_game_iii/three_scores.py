class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        a = b = c = 0  # the mover's best score from each of the next three positions
        total = 0
        for value in reversed(stoneValue):
            total += value
            a, b, c = total - min(a, b, c), a, b
        if 2 * a == total:
            return "Tie"
        return "Alice" if 2 * a > total else "Bob"
