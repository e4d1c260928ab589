class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for total in range(1, target + 1):  # totals outermost: any value may come last
            for value in nums:
                if value <= total:
                    ways[total] += ways[total - value]
        return ways[target]
