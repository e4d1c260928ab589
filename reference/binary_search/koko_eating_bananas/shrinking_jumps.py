class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        def hours(speed: int) -> int:
            return sum((pile + speed - 1) // speed for pile in piles)

        too_slow = 0
        for power in reversed(range(max(piles).bit_length())):
            if hours(too_slow + 2**power) > h:
                too_slow += 2**power
        return too_slow + 1
