class Solution:
    def validPalindrome(self, s: str) -> bool:
        def is_palindrome(low: int, high: int) -> bool:
            while low < high:
                if s[low] != s[high]:
                    return False
                low += 1
                high -= 1
            return True

        left, right = 0, len(s) - 1
        while left < right:
            if s[left] != s[right]:
                return is_palindrome(left + 1, right) or is_palindrome(left, right - 1)
            left += 1
            right -= 1
        return True
