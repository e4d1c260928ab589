from functools import cache


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        length, spare = divmod(sum(matchsticks), 4)
        if spare:
            return False
        everything = (1 << len(matchsticks)) - 1

        @cache
        def fill(used: int, side: int) -> bool:
            if used == everything:
                return True
            for i, stick in enumerate(matchsticks):
                if used & (1 << i) or side + stick > length:
                    continue
                if fill(used | (1 << i), (side + stick) % length):
                    return True
            return False

        return fill(0, 0)
