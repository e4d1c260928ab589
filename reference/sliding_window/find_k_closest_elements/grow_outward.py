from bisect import bisect_left


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        right = bisect_left(arr, x)
        left = right - 1
        for _ in range(k):
            if right == len(arr) or (left >= 0 and x - arr[left] <= arr[right] - x):
                left -= 1
            else:
                right += 1
        return arr[left + 1 : right]
