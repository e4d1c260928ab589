class Solution:
    def integerBreak(self, n: int) -> int:
        best = [0] * (n + 1)  # with at least one cut
        for length in range(2, n + 1):
            for piece in range(1, length):
                rest = length - piece
                best[length] = max(best[length], piece * max(rest, best[rest]))
        return best[n]
