class Solution:
    def reverseString(self, s: list[str]) -> None:
        last = len(s) - 1
        for i in range(len(s) // 2):
            s[i], s[last - i] = s[last - i], s[i]
