class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        def fewest(start: int) -> int:
            if start == len(s):
                return 0
            best = 1 + fewest(start + 1)
            for word in dictionary:
                if s.startswith(word, start):
                    best = min(best, fewest(start + len(word)))
            return best

        return fewest(0)
