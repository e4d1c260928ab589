class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        seen = set(deadends)
        if "0000" in seen:
            return -1
        if target == "0000":
            return 0
        near, far = {"0000"}, {target}
        seen |= near | far
        moves = 0
        while near:
            moves += 1
            layer = set()
            for code in near:
                for wheel in range(4):
                    for step in (1, -1):
                        digit = (int(code[wheel]) + step) % 10
                        turned = code[:wheel] + str(digit) + code[wheel + 1 :]
                        if turned in far:
                            return moves
                        if turned not in seen:
                            seen.add(turned)
                            layer.add(turned)
            near, far = sorted((layer, far), key=len)  # the smaller side grows next
        return -1
