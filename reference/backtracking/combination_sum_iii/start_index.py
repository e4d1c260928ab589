class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int, left: int) -> None:
            if len(path) == k:
                if left == 0:
                    found.append(path[:])
                return  # a full group ends the branch, whatever its sum
            for number in range(start, 10):
                if number > left:
                    break
                path.append(number)
                extend(number + 1, left - number)
                path.pop()

        extend(1, n)
        return found
