class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        reached = [False] * len(s)
        reached[0] = True
        starts = 0  # reached places from i - maxJump to i - minJump
        for i in range(1, len(s)):
            if i >= minJump and reached[i - minJump]:
                starts += 1
            if i > maxJump and reached[i - maxJump - 1]:
                starts -= 1
            reached[i] = starts > 0 and s[i] == "0"
        return reached[-1]
