class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(word)}#{word}" for word in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        i = 0
        while i < len(s):
            mark = s.index("#", i)  # only digits lie between i and this mark
            end = mark + 1 + int(s[i:mark])
            strs.append(s[mark + 1 : end])
            i = end
        return strs
