from math import gcd


class Solution:
    def canTraverseAllPairs(self, nums: list[int]) -> bool:
        seen = {0}
        stack = [0]
        while stack:
            index = stack.pop()
            for other in range(len(nums)):
                if other not in seen and gcd(nums[index], nums[other]) > 1:
                    seen.add(other)
                    stack.append(other)
        return len(seen) == len(nums)
