class Solution:
    def calculate(self, s: str) -> int:
        stack: list[tuple[int, int]] = []
        total, sign, number = 0, 1, 0
        for char in s:
            if char.isdigit():
                number = number * 10 + int(char)
            elif char in "+-":
                total += sign * number
                sign, number = (1 if char == "+" else -1), 0
            elif char == "(":
                stack.append((total, sign))
                total, sign = 0, 1
            elif char == ")":
                number = total + sign * number  # the group now acts as one number
                total, sign = stack.pop()
        return total + sign * number
