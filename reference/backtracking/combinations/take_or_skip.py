class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def decide(number: int) -> None:
            if len(path) == k:
                found.append(path[:])
                return
            if number > n:
                return
            path.append(number)
            decide(number + 1)
            path.pop()
            decide(number + 1)

        decide(1)
        return found
