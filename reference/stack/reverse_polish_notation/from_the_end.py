class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        def evaluate() -> int:
            token = tokens.pop()
            if token not in ("+", "-", "*", "/"):
                return int(token)
            right = evaluate()
            left = evaluate()
            if token == "+":
                return left + right
            if token == "-":
                return left - right
            if token == "*":
                return left * right
            return int(left / right)

        return evaluate()
