class Solution:
    def jump(self, nums: list[int]) -> int:
        n = len(nums)
        fewest = [0] + [n] * (n - 1)
        for i, step in enumerate(nums):
            for j in range(i + 1, min(n, i + step + 1)):
                fewest[j] = min(fewest[j], fewest[i] + 1)
        return fewest[-1]
