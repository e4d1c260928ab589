class Solution:
    def removeInvalidParentheses(self, s: str) -> list[str]:
        def surplus(text: str) -> tuple[int, int]:
            opens = closes = 0
            for char in text:
                if char == "(":
                    opens += 1
                elif char == ")" and opens > 0:
                    opens -= 1
                elif char == ")":
                    closes += 1
            return opens, closes

        found: list[str] = []

        def delete(text: str, start: int, opens: int, closes: int) -> None:
            if opens == closes == 0:
                if surplus(text) == (0, 0):
                    found.append(text)
                return
            for i in range(start, len(text)):
                if i > start and text[i] == text[i - 1]:
                    continue
                rest = text[:i] + text[i + 1 :]  # the next character is now at i
                if text[i] == ")" and closes > 0:
                    delete(rest, i, opens, closes - 1)
                elif text[i] == "(" and closes == 0:
                    delete(rest, i, opens - 1, 0)

        delete(s, 0, *surplus(s))
        return found
