from collections import Counter


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted = dict(Counter(p))
        window: dict[str, int] = {}
        starts = []
        for right, letter in enumerate(s):
            window[letter] = window.get(letter, 0) + 1
            if right >= len(p):
                old = s[right - len(p)]
                window[old] -= 1
                if window[old] == 0:
                    del window[old]  # a zero entry would spoil the comparison
            if window == wanted:
                starts.append(right - len(p) + 1)
        return starts
