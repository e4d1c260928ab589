class Solution:
    def sortColors(self, nums: list[int]) -> None:
        counts = [0, 0, 0]
        for colour in nums:
            counts[colour] += 1
        i = 0
        for colour in range(3):
            for _ in range(counts[colour]):
                nums[i] = colour
                i += 1
