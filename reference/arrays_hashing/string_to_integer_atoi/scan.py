class Solution:
    def myAtoi(self, s: str) -> int:
        i = 0
        while i < len(s) and s[i] == " ":
            i += 1
        sign = 1
        if i < len(s) and s[i] in "+-":
            sign = -1 if s[i] == "-" else 1
            i += 1
        number = 0
        while i < len(s) and s[i].isdigit():
            number = min(number * 10 + int(s[i]), 2**31)  # more makes no difference
            i += 1
        return min(sign * number, 2**31 - 1)
