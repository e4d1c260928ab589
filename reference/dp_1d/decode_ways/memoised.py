from functools import cache


class Solution:
    def numDecodings(self, s: str) -> int:
        @cache
        def ways_from(i: int) -> int:
            if i == len(s):
                return 1
            if s[i] == "0":
                return 0
            ways = ways_from(i + 1)
            if i + 1 < len(s) and int(s[i : i + 2]) <= 26:
                ways += ways_from(i + 2)
            return ways

        return ways_from(0)
