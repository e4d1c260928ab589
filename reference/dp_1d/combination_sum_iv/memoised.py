from functools import cache


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        nums.sort()

        @cache
        def ways(left: int) -> int:
            if left == 0:
                return 1
            count = 0
            for value in nums:
                if value > left:
                    break
                count += ways(left - value)
            return count

        return ways(target)
