class Solution:
    def numSquares(self, n: int) -> int:
        fewest = [n] * (n + 1)  # no total needs more than n terms
        fewest[0] = 0
        for total in range(1, n + 1):
            root = 1
            while root * root <= total:
                fewest[total] = min(fewest[total], fewest[total - root * root] + 1)
                root += 1
        return fewest[n]
