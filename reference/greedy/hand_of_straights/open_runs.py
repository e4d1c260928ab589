from collections import deque


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        runs: deque[tuple[int, int]] = deque()  # (card needed next, cards held)
        for card in sorted(hand):
            held = 1
            if runs and runs[0][0] == card:
                held += runs.popleft()[1]
            if held < groupSize:
                runs.append((card + 1, held))
        return not runs
