class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        for length in range(min(len(str1), len(str2)), 0, -1):
            unit = str1[:length]
            if all(unit * (len(word) // length) == word for word in (str1, str2)):
                return unit
        return ""
