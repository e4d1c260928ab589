class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        triples = set()
        for i, first in enumerate(nums):
            seen: set[int] = set()
            for second in nums[i + 1 :]:
                third = -first - second
                if third in seen:
                    triples.add(tuple(sorted((first, second, third))))
                seen.add(second)
        return [list(triple) for triple in triples]
