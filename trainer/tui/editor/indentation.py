"""Holds the editor's rules of indentation and commenting, as functions of text."""

import re
from collections.abc import Sequence

STEP = 4
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_LEAVES_BLOCK = re.compile(r"\s*(return|pass|break|continue|raise)\b")
_CONTINUES = {
    "else": ("if", "elif", "for", "while", "except"),
    "elif": ("if", "elif"),
    "except": ("try", "except"),
    "finally": ("try", "except", "else"),
}


def comment_mark(language: str) -> str:
    return "#" if language == "python" else "//"


def depth(line: str) -> int:
    return len(margin(line).expandtabs(STEP))


def margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def new_line(above: Sequence[str], rest: str, language: str) -> tuple[str, str]:
    """Gives what Enter puts before and after the cursor. `above` ends with the text left of it."""
    line = _code(above[-1], language)
    opened = _statement_start(above, language)
    level = depth(above[-1] if _balance(line) >= 0 else opened)
    if line[-1:] in _CLOSERS:
        level = depth(above[-1])
        after = "\n" + " " * level if rest.lstrip().startswith(_CLOSERS[line[-1]]) else ""
        return "\n" + " " * (level + STEP), after
    if language == "python":
        if line.endswith(":"):
            level += STEP
        elif _LEAVES_BLOCK.match(opened) and _balance(line) <= 0 and not rest.strip():
            level = max(0, level - STEP)
    return "\n" + " " * level, ""


def aligned_depth(above: Sequence[str], line: str, language: str) -> int | None:
    """Gives the depth for a line just typed, if it closes a bracket or continues `if` or `try`."""
    typed = line.strip()
    if typed in _CLOSERS.values():
        return depth(_statement_start([*above, line], language))
    word = _first_word(typed)
    if language != "python" or word not in _CONTINUES or not typed.endswith(":"):
        return None
    limit = depth(line)
    for earlier in reversed(above):
        if _code(earlier, language) and depth(earlier) <= limit:
            if _first_word(earlier) in _CONTINUES[word]:
                return depth(earlier)
            limit = depth(earlier) - 1
    return None


def shifted(lines: Sequence[str], by: int) -> list[str]:
    """Indents each line by `by` steps, or dedents it."""
    return [
        " " * max(0, depth(line) + by * STEP) + line.lstrip() if line.strip() or by < 0 else line
        for line in lines
    ]


def toggled_comment(lines: Sequence[str], language: str) -> list[str]:
    mark = comment_mark(language)
    filled = [line for line in lines if line.strip()]
    if all(line.lstrip().startswith(mark) for line in filled):
        return [re.sub(f"{mark} ?", "", line, count=1) for line in lines]
    at = min(len(margin(line)) for line in filled)
    return [f"{line[:at]}{mark} {line[at:]}" if line.strip() else line for line in lines]


def _code(line: str, language: str) -> str:
    return re.sub(_STRING, '""', line).partition(comment_mark(language))[0].rstrip()


def _balance(code: str) -> int:
    return sum(map(code.count, _CLOSERS)) - sum(map(code.count, _CLOSERS.values()))


def _statement_start(lines: Sequence[str], language: str) -> str:
    """Finds the line that opens the brackets which the last line closes."""
    balance = 0
    for line in reversed(lines):
        code = _code(line, language)
        # In `} else {` the closing brace belongs to an earlier block, not to the one it opens.
        balance += _balance(code if balance == 0 else code.lstrip(" \t)]}"))
        if balance >= 0:
            return line
    return lines[-1]


def _first_word(line: str) -> str:
    return re.split(r"\W", line.lstrip(), maxsplit=1)[0]
