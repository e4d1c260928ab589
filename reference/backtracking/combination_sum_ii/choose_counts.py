from collections import Counter


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        stock = list(Counter(candidates).items())
        found: list[list[int]] = []

        def decide(i: int, left: int, path: list[int]) -> None:
            if left == 0:
                found.append(path)
                return
            if left < 0 or i == len(stock):
                return
            value, count = stock[i]
            for copies in range(count + 1):
                decide(i + 1, left - value * copies, path + [value] * copies)

        decide(0, target, [])
        return found
