from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted = dict(Counter(s1))
        window: dict[str, int] = {}
        for right, letter in enumerate(s2):
            window[letter] = window.get(letter, 0) + 1
            if right >= len(s1):
                old = s2[right - len(s1)]
                window[old] -= 1
                if window[old] == 0:
                    del window[old]  # a zero entry would spoil the comparison
            if window == wanted:
                return True
        return False
