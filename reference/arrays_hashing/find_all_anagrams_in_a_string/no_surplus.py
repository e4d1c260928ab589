from collections import Counter


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        spare = Counter(p)
        starts = []
        left = 0
        for right, letter in enumerate(s):
            spare[letter] -= 1
            while spare[letter] < 0:
                spare[s[left]] += 1
                left += 1
            if right - left + 1 == len(p):
                starts.append(left)
        return starts
