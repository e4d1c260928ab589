from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        dead = {int(code) for code in deadends}
        if 0 in dead:
            return -1
        moves = [-1] * 10_000
        moves[0] = 0
        queue = deque([0])
        while queue:
            code = queue.popleft()
            for place in (1, 10, 100, 1000):
                digit = code // place % 10
                for other in ((digit + 1) % 10, (digit - 1) % 10):
                    turned = code + (other - digit) * place
                    if moves[turned] == -1 and turned not in dead:
                        moves[turned] = moves[code] + 1
                        queue.append(turned)
        return moves[int(target)]
