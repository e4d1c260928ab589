import re


class Solution:
    def calculate(self, s: str) -> int:
        tokens = re.findall(r"\d+|\S", s)[::-1]  # reversed, so pop() reads the next

        def operand() -> int:
            token = tokens.pop()
            if token == "-":
                return -operand()
            if token == "(":
                value = expression()
                tokens.pop()
                return value
            return int(token)

        def expression() -> int:
            value = operand()
            while tokens and tokens[-1] != ")":
                if tokens.pop() == "+":
                    value += operand()
                else:
                    value -= operand()
            return value

        return expression()
