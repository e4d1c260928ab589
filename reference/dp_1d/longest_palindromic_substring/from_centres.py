class Solution:
    def longestPalindrome(self, s: str) -> str:
        def widest(left: int, right: int) -> str:
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left -= 1
                right += 1
            return s[left + 1 : right]  # both ends have gone one too far

        best = ""
        for i in range(len(s)):
            best = max(best, widest(i, i), widest(i, i + 1), key=len)
        return best
