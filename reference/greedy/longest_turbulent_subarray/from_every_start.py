class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        best = 1
        for start in range(len(arr)):
            end, previous = start + 1, 0
            while end < len(arr) and (step := arr[end] - arr[end - 1]) and step * previous <= 0:
                end, previous = end + 1, step
            best = max(best, end - start)
        return best
