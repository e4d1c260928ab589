class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        most = [[0] * (n + 1) for _ in range(n + 1)]
        remaining = 0
        for i in range(n - 1, -1, -1):
            remaining += piles[i]
            for m in range(1, n + 1):
                counts = range(1, min(2 * m, n - i) + 1)
                most[i][m] = remaining - min(most[i + count][max(m, count)] for count in counts)
        return most[0][1]
