class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = high = low = nums[0]
        for value in nums[1:]:
            # A negative value turns the lowest product into the highest.
            options = (value, high * value, low * value)
            high, low = max(options), min(options)
            best = max(best, high)
        return best
