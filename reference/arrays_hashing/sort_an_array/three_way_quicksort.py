from random import randint


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        def quicksort(first: int, last: int) -> None:
            if first >= last:
                return
            pivot = nums[randint(first, last)]
            low, i, high = first, first, last
            while i <= high:
                if nums[i] < pivot:
                    nums[low], nums[i] = nums[i], nums[low]
                    low += 1
                    i += 1
                elif nums[i] > pivot:
                    nums[high], nums[i] = nums[i], nums[high]
                    high -= 1
                else:
                    i += 1
            quicksort(first, low - 1)
            quicksort(high + 1, last)

        quicksort(0, len(nums) - 1)
        return nums
