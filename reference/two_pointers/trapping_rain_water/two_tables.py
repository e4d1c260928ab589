from itertools import accumulate


class Solution:
    def trap(self, height: list[int]) -> int:
        left_max = list(accumulate(height, max))
        right_max = list(accumulate(reversed(height), max))[::-1]
        water = 0
        for i, ground in enumerate(height):
            water += min(left_max[i], right_max[i]) - ground
        return water
