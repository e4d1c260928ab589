"""This module reads a compiled language's source just well enough to fit it to a driver."""

import re
from functools import cached_property

_NO_CODE = re.compile(
    r"//[^\n]*|/\*.*?(?:\*/|\Z)"
    r'|""".*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*"?'
    r"|'(?:\\[^\n][^'\n]{0,8}|[^\\'\n])'",
    re.DOTALL,
)
_INVISIBLE = re.compile("[\xa0\u2002-\u200b\u202f\u3000\ufeff]")


class SourceText:
    """This is source code that can be searched outside its comments. No edit moves a line."""

    def __init__(self, text: str) -> None:
        self.text = text

    @staticmethod
    def pasted(text: str) -> "SourceText":
        """Reads a text, and takes out what editors and web pages add and compilers refuse."""
        text = text.encode(errors="replace").decode().removeprefix("\ufeff")
        code = SourceText(re.sub(r"\r\n?", "\n", text))
        return code._blanked([found.span() for found in _INVISIBLE.finditer(code.bare)])

    @cached_property
    def bare(self) -> str:
        """The text with spaces in place of comments and literals."""
        return _NO_CODE.sub(lambda found: _blank(found[0]), self.text)

    @cached_property
    def outline(self) -> str:
        """The bare text with spaces in place of everything between braces."""
        parts, depth = [], 0
        for part in re.split(r"([{}])", self.bare):
            depth -= part == "}"
            parts.append(_blank(part) if depth > 0 else part)
            depth += part == "{"
        return "".join(parts)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.removesuffix("\n").split("\n")

    @cached_property
    def blocks(self) -> dict[int, int]:
        """For the place of each opening brace, that of its partner, or 0 if it has none."""
        ends, opened = {}, []
        for brace in re.finditer(r"[{}]", self.bare):
            if brace[0] == "{":
                ends[brace.start()] = 0
                opened.append(brace.start())
            elif opened:
                ends[opened.pop()] = brace.start()
        return ends

    @property
    def unclosed_line(self) -> int | None:
        """The line of the last brace that is never closed."""
        unclosed = [start for start, end in self.blocks.items() if not end]
        return self.text.count("\n", 0, unclosed[-1]) + 1 if unclosed else None

    def mentions(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.bare))

    def defines(self, name: str) -> bool:
        """Whether it defines a type of that name at the top level."""
        return bool(re.search(rf"\b(class|struct|object)\s+{name}\b(?!\s*[*&])", self.outline))

    def without(self, pattern: str, *, anywhere: bool = False) -> "SourceText":
        """Blanks out each match at the top level, where `{\\s*}` matches a whole block."""
        matches = re.finditer(pattern, self.bare if anywhere else self.outline)
        return self._blanked([found.span() for found in matches])

    def _blanked(self, spans: list[tuple[int, int]]) -> "SourceText":
        parts: list[str] = []
        done = 0
        for start, end in spans:
            parts += (self.text[done:start], _blank(self.text[start:end]))
            done = end
        return SourceText("".join(parts) + self.text[done:]) if spans else self


def _blank(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))
