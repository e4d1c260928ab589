from functools import cache


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        words = set(wordDict)

        @cache
        def sentences(start: int) -> list[list[str]]:
            if start == len(s):
                return [[]]  # one way to split nothing; [] would mean no way
            found = []
            for end in range(start + 1, len(s) + 1):
                word = s[start:end]
                if word in words:
                    found += [[word] + rest for rest in sentences(end)]
            return found

        return [" ".join(sentence) for sentence in sentences(0)]
