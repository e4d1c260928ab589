from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        spare = Counter(s1)
        left = 0
        for right, letter in enumerate(s2):
            spare[letter] -= 1
            while spare[letter] < 0:
                spare[s2[left]] += 1
                left += 1
            if right - left + 1 == len(s1):
                return True
        return False
