class Solution:
    def maxArea(self, height: list[int]) -> int:
        best = 0
        for right in range(len(height)):
            for left in range(right):
                best = max(best, (right - left) * min(height[left], height[right]))
        return best
