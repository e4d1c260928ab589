from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: dict[str, int] = defaultdict(int)
        left = record = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            record = max(record, counts[letter])
            if right - left + 1 - record > k:  # slide, and keep the length
                counts[s[left]] -= 1
                left += 1
        return len(s) - left
