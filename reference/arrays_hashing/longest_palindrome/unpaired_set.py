class Solution:
    def longestPalindrome(self, s: str) -> int:
        unpaired: set[str] = set()
        for letter in s:
            if letter in unpaired:
                unpaired.remove(letter)
            else:
                unpaired.add(letter)
        return len(s) - max(0, len(unpaired) - 1)
