class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        n = len(row)
        best = [[0] * n for _ in range(n)]  # for the balloons strictly between two ends
        for left in reversed(range(n)):
            for right in range(left + 2, n):
                for last in range(left + 1, right):
                    gain = row[left] * row[last] * row[right]
                    total = best[left][last] + gain + best[last][right]
                    best[left][right] = max(best[left][right], total)
        return best[0][n - 1]
