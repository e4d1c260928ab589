from functools import cache


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        @cache
        def lead(left: int, right: int) -> int:
            if left == right:
                return piles[left]
            take_left = piles[left] - lead(left + 1, right)
            take_right = piles[right] - lead(left, right - 1)
            return max(take_left, take_right)

        return lead(0, len(piles) - 1) > 0
