class Solution:
    def myAtoi(self, s: str) -> int:
        started = False
        sign, number = 1, 0
        for char in s:
            if char.isdigit():
                number = number * 10 + int(char)
                started = True
            elif char in "+-" and not started:
                sign = -1 if char == "-" else 1
                started = True
            elif char != " " or started:
                break
        return max(-(2**31), min(sign * number, 2**31 - 1))
