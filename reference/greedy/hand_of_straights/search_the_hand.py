class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        hand.sort()
        while hand:
            first = hand[0]
            for card in range(first, first + groupSize):
                if card not in hand:
                    return False
                hand.remove(card)
        return True
