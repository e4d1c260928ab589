class Solution:
    def removeInvalidParentheses(self, s: str) -> list[str]:
        balanced: set[str] = set()

        def decide(i: int, kept: str, depth: int) -> None:
            if depth < 0:
                return
            if i == len(s):
                if depth == 0:
                    balanced.add(kept)
                return
            if s[i] in "()":
                decide(i + 1, kept + s[i], depth + (1 if s[i] == "(" else -1))
                decide(i + 1, kept, depth)
            else:
                decide(i + 1, kept + s[i], depth)

        decide(0, "", 0)
        longest = max(len(text) for text in balanced)
        return [text for text in balanced if len(text) == longest]
