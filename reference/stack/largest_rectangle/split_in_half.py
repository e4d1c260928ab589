class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        def largest(first: int, last: int) -> int:
            if first == last:
                return heights[first]
            middle = (first + last) // 2
            best = max(largest(first, middle), largest(middle + 1, last))
            left = right = middle
            height = heights[middle]
            while left > first or right < last:
                # Grow toward the taller neighbour.
                if right == last or (left > first and heights[left - 1] > heights[right + 1]):
                    left -= 1
                else:
                    right += 1
                height = min(height, heights[left], heights[right])
                best = max(best, height * (right - left + 1))
            return best

        return largest(0, len(heights) - 1)
