class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        letters = []
        while columnNumber > 0:
            columnNumber -= 1  # so that A is 0 and Z is 25
            letters.append(chr(ord("A") + columnNumber % 26))
            columnNumber //= 26
        return "".join(reversed(letters))
