class Solution:
    def isValid(self, s: str) -> bool:
        opener = {")": "(", "]": "[", "}": "{"}
        stack: list[str] = []
        for char in s:
            if char not in opener:
                stack.append(char)
            elif not stack or stack.pop() != opener[char]:
                return False
        return not stack  # anything left was never closed
