from itertools import combinations


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        nums = sorted(nums)
        last_index = {value: i for i, value in enumerate(nums)}
        groups = set()
        for a, b, c in combinations(range(len(nums)), 3):
            wanted = target - nums[a] - nums[b] - nums[c]
            if last_index.get(wanted, -1) > c:
                groups.add((nums[a], nums[b], nums[c], wanted))
        return [list(group) for group in groups]
