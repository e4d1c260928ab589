class Solution:
    def decodeString(self, s: str) -> str:
        def read(i: int) -> tuple[str, int]:
            """Returns the text from i to the end of its part, and the index of that end."""
            pieces = []
            while i < len(s) and s[i] != "]":
                if s[i].isdigit():
                    opening = s.index("[", i)
                    count = int(s[i:opening])
                    inner, i = read(opening + 1)
                    pieces.append(inner * count)
                else:
                    pieces.append(s[i])
                i += 1
            return "".join(pieces), i

        return read(0)[0]
