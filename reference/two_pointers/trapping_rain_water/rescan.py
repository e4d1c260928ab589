class Solution:
    def trap(self, height: list[int]) -> int:
        water = 0
        for i, ground in enumerate(height):
            water += min(max(height[: i + 1]), max(height[i:])) - ground
        return water
