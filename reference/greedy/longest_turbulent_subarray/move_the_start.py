class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        best, start = 1, 0
        for i in range(1, len(arr)):
            if arr[i] == arr[i - 1]:
                start = i
            elif i >= 2 and (arr[i] > arr[i - 1]) == (arr[i - 1] > arr[i - 2]):
                start = i - 1
            best = max(best, i - start + 1)
        return best
