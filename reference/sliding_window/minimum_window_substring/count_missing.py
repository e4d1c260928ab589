from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        need = Counter(t)  # negative for a surplus
        missing = len(t)
        start, shortest = 0, len(s) + 1
        left = 0
        for right, letter in enumerate(s):
            if need[letter] > 0:
                missing -= 1
            need[letter] -= 1
            while missing == 0:
                if right - left + 1 < shortest:
                    start, shortest = left, right - left + 1
                need[s[left]] += 1
                if need[s[left]] > 0:
                    missing += 1
                left += 1
        return s[start : start + shortest] if shortest <= len(s) else ""
