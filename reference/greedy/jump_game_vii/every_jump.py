class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        reached = [False] * len(s)
        reached[0] = True
        for place in range(len(s)):
            if reached[place]:
                for i in range(place + minJump, min(place + maxJump + 1, len(s))):
                    reached[i] = s[i] == "0"
        return reached[-1]
