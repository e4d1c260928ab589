class Solution:
    def partition(self, s: str) -> list[list[str]]:
        found: list[list[str]] = []
        path: list[str] = []

        def is_palindrome(start: int, end: int) -> bool:
            left, right = start, end - 1
            while left < right:
                if s[left] != s[right]:
                    return False
                left, right = left + 1, right - 1
            return True

        def cut(start: int) -> None:
            if start == len(s):
                found.append(path[:])
                return
            for end in range(start + 1, len(s) + 1):
                if is_palindrome(start, end):
                    path.append(s[start:end])  # slice only after the test
                    cut(end)
                    path.pop()

        cut(0)
        return found
