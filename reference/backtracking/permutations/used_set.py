class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []
        used: set[int] = set()

        def arrange() -> None:
            if len(path) == len(nums):
                found.append(path[:])
                return
            for value in nums:
                if value not in used:
                    used.add(value)
                    path.append(value)
                    arrange()
                    path.pop()
                    used.remove(value)  # two changes, so two undos

        arrange()
        return found
