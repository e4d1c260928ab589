from collections import defaultdict


class Solution:
    def canTraverseAllPairs(self, nums: list[int]) -> bool:
        if 1 in nums:
            return len(nums) == 1
        values, largest = set(nums), max(nums)
        composite = [False] * (largest + 1)
        links = defaultdict(list)  # between each value and its primes
        for prime in range(2, largest + 1):
            if not composite[prime]:
                for multiple in range(2 * prime, largest + 1, prime):
                    composite[multiple] = True
                    if multiple in values:
                        links[prime].append(multiple)
                        links[multiple].append(prime)
        seen = {nums[0]}
        stack = [nums[0]]
        while stack:
            for other in links[stack.pop()]:
                if other not in seen:
                    seen.add(other)
                    stack.append(other)
        return values <= seen
