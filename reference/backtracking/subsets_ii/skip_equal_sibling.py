class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int) -> None:
            found.append(path[:])
            for i in range(start, len(nums)):
                if i > start and nums[i] == nums[i - 1]:  # within this level only
                    continue
                path.append(nums[i])
                extend(i + 1)
                path.pop()

        extend(0)
        return found
