class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        length, spare = divmod(sum(matchsticks), 4)
        if spare:
            return False
        sides = [0] * 4

        def place(i: int) -> bool:
            if i == len(matchsticks):
                return True
            for s in range(4):
                if sides[s] + matchsticks[i] <= length:
                    sides[s] += matchsticks[i]
                    if place(i + 1):
                        return True
                    sides[s] -= matchsticks[i]
            return False

        return place(0)
