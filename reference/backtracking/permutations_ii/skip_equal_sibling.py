class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        found: list[list[int]] = []
        path: list[int] = []
        used = [False] * len(nums)

        def arrange() -> None:
            if len(path) == len(nums):
                found.append(path[:])
                return
            for i, value in enumerate(nums):
                if used[i]:
                    continue
                if i > 0 and value == nums[i - 1] and not used[i - 1]:
                    continue  # the free copy before it made this same choice
                used[i] = True
                path.append(value)
                arrange()
                path.pop()
                used[i] = False

        arrange()
        return found
