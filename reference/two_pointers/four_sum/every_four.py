from itertools import combinations


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        groups = set()
        for group in combinations(sorted(nums), 4):
            if sum(group) == target:
                groups.add(group)
        return [list(group) for group in groups]
