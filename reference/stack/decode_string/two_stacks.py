class Solution:
    def decodeString(self, s: str) -> str:
        counts: list[int] = []
        prefixes: list[str] = []
        count = 0
        text = ""
        for char in s:
            if char.isdigit():
                count = count * 10 + int(char)
            elif char == "[":
                counts.append(count)
                prefixes.append(text)
                count = 0
                text = ""
            elif char == "]":
                text = prefixes.pop() + text * counts.pop()
            else:
                text += char
        return text
