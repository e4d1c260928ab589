class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int) -> None:
            if len(path) == k:
                found.append(path[:])
                return
            last = n - (k - len(path)) + 1  # any later, and too few numbers remain
            for number in range(start, last + 1):
                path.append(number)
                extend(number + 1)
                path.pop()

        extend(1)
        return found
