from functools import cache


class Solution:
    def longestPalindrome(self, s: str) -> str:
        @cache
        def mirrored(i: int, j: int) -> bool:
            return i >= j or (s[i] == s[j] and mirrored(i + 1, j - 1))

        start = end = 0
        for j in range(len(s)):
            for i in range(j):
                if mirrored(i, j) and j - i > end - start:
                    start, end = i, j
        return s[start : end + 1]
