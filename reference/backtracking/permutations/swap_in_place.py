class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []

        def arrange(start: int) -> None:
            if start == len(nums):
                found.append(nums[:])
                return
            for i in range(start, len(nums)):
                nums[start], nums[i] = nums[i], nums[start]
                arrange(start + 1)  # the chosen value now sits at start
                nums[start], nums[i] = nums[i], nums[start]

        arrange(0)
        return found
