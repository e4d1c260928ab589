from collections import Counter


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []
        stock = Counter(nums)

        def arrange() -> None:
            if len(path) == len(nums):
                found.append(path[:])
                return
            for value in stock:
                if stock[value] > 0:
                    stock[value] -= 1
                    path.append(value)
                    arrange()
                    path.pop()
                    stock[value] += 1

        arrange()
        return found
