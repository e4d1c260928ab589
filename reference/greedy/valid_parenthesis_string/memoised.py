from functools import cache


class Solution:
    def checkValidString(self, s: str) -> bool:
        changes = {"(": [1], ")": [-1], "*": [1, -1, 0]}

        @cache
        def fits(i: int, depth: int) -> bool:
            if depth < 0:
                return False
            if i == len(s):
                return depth == 0
            return any(fits(i + 1, depth + change) for change in changes[s[i]])

        return fits(0, 0)
