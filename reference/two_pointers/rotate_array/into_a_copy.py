class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        moved = [0] * len(nums)
        for i, value in enumerate(nums):
            moved[(i + k) % len(nums)] = value
        nums[:] = moved
