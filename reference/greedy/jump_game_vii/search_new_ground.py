from collections import deque


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        queue = deque([0])
        furthest = 0
        while queue:
            place = queue.popleft()
            if place == len(s) - 1:
                return True
            for i in range(max(place + minJump, furthest + 1), min(place + maxJump + 1, len(s))):
                if s[i] == "0":
                    queue.append(i)
            furthest = place + maxJump
        return False
