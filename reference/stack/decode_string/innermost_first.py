class Solution:
    def decodeString(self, s: str) -> str:
        while "[" in s:
            opening = s.rindex("[")  # the last to open has no other inside it
            closing = s.index("]", opening)
            before = s[:opening].rstrip("0123456789")
            count = int(s[len(before) : opening])
            s = before + s[opening + 1 : closing] * count + s[closing + 1 :]
        return s
