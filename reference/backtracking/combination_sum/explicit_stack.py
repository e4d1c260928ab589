class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found = []
        stack: list[tuple[int, int, list[int]]] = [(0, target, [])]
        while stack:
            start, left, path = stack.pop()
            if left == 0:
                found.append(path)  # each entry owns its path, so no copy is needed
                continue
            for i in range(start, len(candidates)):
                if candidates[i] > left:
                    break
                stack.append((i, left - candidates[i], path + [candidates[i]]))
        return found
