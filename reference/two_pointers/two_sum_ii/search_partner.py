class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        for i, value in enumerate(numbers):
            low, high = i + 1, len(numbers) - 1
            while low <= high:
                mid = (low + high) // 2
                if value + numbers[mid] == target:
                    return [i + 1, mid + 1]
                if value + numbers[mid] < target:
                    low = mid + 1
                else:
                    high = mid - 1
        return []
