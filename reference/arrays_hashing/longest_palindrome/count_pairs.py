from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        length = 0
        for count in Counter(s).values():
            length += count // 2 * 2
        if length < len(s):  # any leftover letter can be the middle
            length += 1
        return length
