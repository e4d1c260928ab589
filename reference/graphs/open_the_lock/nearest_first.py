from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        seen = set(deadends)  # a dead end is treated as already visited
        if "0000" in seen:
            return -1
        seen.add("0000")
        queue = deque([("0000", 0)])
        while queue:
            code, moves = queue.popleft()
            if code == target:
                return moves
            for wheel in range(4):
                for step in (1, -1):
                    digit = (int(code[wheel]) + step) % 10
                    turned = code[:wheel] + str(digit) + code[wheel + 1 :]
                    if turned not in seen:
                        seen.add(turned)
                        queue.append((turned, moves + 1))
        return -1
