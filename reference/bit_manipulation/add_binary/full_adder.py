from itertools import zip_longest


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        digits = []
        carry = 0
        for first, second in zip_longest(a[::-1], b[::-1], fillvalue="0"):
            x, y = int(first), int(second)
            digits.append(str(x ^ y ^ carry))
            carry = (x & y) + (carry & (x ^ y))
        if carry:
            digits.append("1")
        return "".join(reversed(digits))
