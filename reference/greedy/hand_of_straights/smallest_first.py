from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for first in sorted(hand):
            if left[first] == 0:
                continue
            for card in range(first, first + groupSize):
                if left[card] == 0:
                    return False
                left[card] -= 1
        return True
