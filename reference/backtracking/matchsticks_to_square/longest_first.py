class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        length, spare = divmod(sum(matchsticks), 4)
        if spare:
            return False
        sticks = sorted(matchsticks, reverse=True)
        sides = [0] * 4

        def place(i: int) -> bool:
            if i == len(sticks):
                return True
            for s in range(4):
                if sides[s] + sticks[i] > length or sides[s] in sides[:s]:
                    continue
                sides[s] += sticks[i]
                if place(i + 1):
                    return True
                sides[s] -= sticks[i]
            return False

        return place(0)
