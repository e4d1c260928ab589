class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        n = len(piles)
        # how far ahead the mover can finish on the piles from left to right
        lead = [[0] * n for _ in range(n)]
        for left in range(n - 1, -1, -1):
            lead[left][left] = piles[left]
            for right in range(left + 1, n):
                take_left = piles[left] - lead[left + 1][right]
                take_right = piles[right] - lead[left][right - 1]
                lead[left][right] = max(take_left, take_right)
        return lead[0][n - 1] > 0
