from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        best = 0
        for start in range(len(s)):
            counts: dict[str, int] = defaultdict(int)
            for end in range(start, len(s)):
                counts[s[end]] += 1
                if end - start + 1 - max(counts.values()) > k:
                    break
                best = max(best, end - start + 1)
        return best
