from functools import cache


class Solution:
    def countSubstrings(self, s: str) -> int:
        @cache
        def mirrored(i: int, j: int) -> bool:
            return i >= j or (s[i] == s[j] and mirrored(i + 1, j - 1))

        return sum(mirrored(i, j) for j in range(len(s)) for i in range(j + 1))
