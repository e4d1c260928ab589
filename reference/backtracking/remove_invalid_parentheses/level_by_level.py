class Solution:
    def removeInvalidParentheses(self, s: str) -> list[str]:
        def is_balanced(text: str) -> bool:
            depth = 0
            for char in text:
                if char == "(":
                    depth += 1
                elif char == ")":
                    depth -= 1
                if depth < 0:
                    return False
            return depth == 0

        level = {s}
        while True:
            found = [text for text in level if is_balanced(text)]
            if found:
                return found
            level = {
                text[:i] + text[i + 1 :]
                for text in level
                for i, char in enumerate(text)
                if char in "()"
            }
