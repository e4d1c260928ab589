class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        n = len(heights)
        left, right = [-1] * n, [n] * n
        for i in range(n):
            j = i - 1
            while j >= 0 and heights[j] >= heights[i]:
                j = left[j]  # all that j reaches is tall enough too
            left[i] = j
        for i in range(n - 1, -1, -1):
            j = i + 1
            while j < n and heights[j] >= heights[i]:
                j = right[j]
            right[i] = j
        return max(heights[i] * (right[i] - left[i] - 1) for i in range(n))
