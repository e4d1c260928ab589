class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        # The first player can take every pile at an even index, or every pile at an odd one.
        # The total is odd, so one of those two sets holds more than half.
        return True
