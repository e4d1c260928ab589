from functools import cache


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        words = set(dictionary)

        @cache
        def fewest(start: int) -> int:
            if start == len(s):
                return 0
            best = 1 + fewest(start + 1)
            for end in range(start + 1, len(s) + 1):
                if s[start:end] in words:
                    best = min(best, fewest(end))
            return best

        return fewest(0)
