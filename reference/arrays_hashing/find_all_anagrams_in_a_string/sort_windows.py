class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted = sorted(p)
        starts = range(len(s) - len(p) + 1)
        return [i for i in starts if sorted(s[i : i + len(p)]) == wanted]
