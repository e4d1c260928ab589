class Codec:
    def encode(self, strs: list[str]) -> str:
        escaped = [word.replace("/", "//").replace(",", "/,") for word in strs]
        return "".join(word + "," for word in escaped)

    def decode(self, s: str) -> list[str]:
        strs = []
        word: list[str] = []
        chars = iter(s)
        for char in chars:
            if char == "/":
                word.append(next(chars))
            elif char == ",":
                strs.append("".join(word))
                word = []
            else:
                word.append(char)
        return strs
