class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int, left: int) -> None:
            if left == 0:
                found.append(path[:])
                return
            if left < 0:
                return
            for i in range(start, len(candidates)):
                path.append(candidates[i])
                extend(i, left - candidates[i])  # stay on i: it may be used again
                path.pop()

        extend(0, target)
        return found
