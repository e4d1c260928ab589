class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int) -> None:
            found.append(path[:])
            for i in range(start, len(nums)):
                path.append(nums[i])
                extend(i + 1)  # go on after the value just chosen
                path.pop()

        extend(0)
        return found
