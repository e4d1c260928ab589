class Solution:
    def trap(self, height: list[int]) -> int:
        walls: list[int] = []  # indices, with falling heights
        water = 0
        for right, wall in enumerate(height):
            while walls and height[walls[-1]] < wall:
                floor = height[walls.pop()]
                if walls:
                    depth = min(height[walls[-1]], wall) - floor
                    water += depth * (right - walls[-1] - 1)
            walls.append(right)
        return water
