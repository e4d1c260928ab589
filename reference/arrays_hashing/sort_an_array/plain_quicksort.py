class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        def quicksort(first: int, last: int) -> None:
            if first >= last:
                return
            border = first
            for i in range(first, last):
                if nums[i] < nums[last]:
                    nums[border], nums[i] = nums[i], nums[border]
                    border += 1
            nums[border], nums[last] = nums[last], nums[border]
            quicksort(first, border - 1)
            quicksort(border + 1, last)

        quicksort(0, len(nums) - 1)
        return nums
