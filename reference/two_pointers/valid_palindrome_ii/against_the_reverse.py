class Solution:
    def validPalindrome(self, s: str) -> bool:
        backwards = s[::-1]
        for i in range(len(s)):
            if s[i] != backwards[i]:
                options = (word[:i] + word[i + 1 :] for word in (s, backwards))
                return any(option == option[::-1] for option in options)
        return True
