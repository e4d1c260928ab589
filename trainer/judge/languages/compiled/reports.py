"""Compile errors and crashes, told by the learner's own lines."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from trainer.judge.languages.compiled.code import Code
from trainer.judge.verdict import STACK_OVERFLOW, Crash

OUT_OF_MEMORY = "OutOfMemory"
_COMPILE_ERROR = "Error"
_OTHER_ERRORS_SHOWN = 3
_FRAMES_SHOWN = 8
_MESSAGE_CHARS = 400
_LINE_CHARS = 200


class Complaint(NamedTuple):
    message: str
    line: int | None = None
    """None outside the learner's file."""
    column: int = 0
    """From 1; 0 if unknown."""


class Frame(NamedTuple):
    line: int
    function: str = ""


class Failure(NamedTuple):
    kind: str
    message: str = ""
    frames: Sequence[Frame] = ()
    """The learner's own, the innermost first."""


def compile_error(complaints: Sequence[Complaint], code: Code, starter: str) -> Crash:
    """Errors in a driver only follow from others, or from a signature that is not the starter's."""
    own = [c._replace(line=min(c.line, len(code.lines))) for c in complaints if c.line]
    if line := code.unclosed_line:
        own.insert(0, Complaint("a { is never closed, here or further in", line))
    if not own:
        return misfit(complaints[0].message, starter)
    first = own[0]
    others = {c.line: c.message for c in reversed(own) if c.line != first.line}
    message = first.message[:_MESSAGE_CHARS] + "".join(
        f"\nAlso line {line}: {text[:_MESSAGE_CHARS]}"
        for line, text in sorted(others.items())[:_OTHER_ERRORS_SHOWN]
    )
    return Crash(_COMPILE_ERROR, message, first.line, _picture(first, code))


def hinted(complaint: Complaint, code: Code, hints: Mapping[str, str]) -> Complaint:
    line = code.lines[min(complaint.line, len(code.lines)) - 1] if complaint.line else ""
    for pattern, hint in hints.items():
        if re.search(pattern, f"{complaint.message}\n{line}"):
            return complaint._replace(message=f"{complaint.message} ({hint})")
    return complaint


def too_costly() -> Crash:
    return Crash(_COMPILE_ERROR, "the compiler ran out of time or memory on this code")


def misfit(reason: str, starter: str) -> Crash:
    message = f"the judge cannot call this code: {reason[:_MESSAGE_CHARS]}"
    expected = starter.rpartition("*/\n")[2].strip()
    return Crash(_COMPILE_ERROR, message, None, f"Keep the starter's names and types:\n{expected}")


def crash(failure: Failure, code: Code) -> Crash:
    frames = [frame for frame in failure.frames if 1 <= frame.line <= len(code.lines)]
    runs = [(frame, len(list(same))) for frame, same in groupby(reversed(frames))]
    shown = [
        f"line {line}{f', in {function}' if function else ''}{' (repeated)' * (times > 1)}\n"
        f"    {code.lines[line - 1].strip()[:_LINE_CHARS]}"
        for (line, function), times in runs
    ]
    if len(shown) > _FRAMES_SHOWN:
        shown[_FRAMES_SHOWN // 2 : -_FRAMES_SHOWN // 2] = ["… more calls …"]
    message, line = failure.message[:_MESSAGE_CHARS], frames[0].line if frames else None
    if failure.kind == STACK_OVERFLOW:
        message = "the recursion never ends, or goes far too deep"
        # Where the stack happened to run out says less than the call that keeps recurring.
        lines = [frame.line for frame in frames]
        line = max(lines, key=lines.count, default=None)
    return Crash(failure.kind, message, line, "\n".join(shown))


def _picture(complaint: Complaint, code: Code) -> str:
    assert complaint.line
    text = code.lines[complaint.line - 1]
    column = complaint.column - 1 - (len(text) - len(text.lstrip()))
    picture = f"line {complaint.line}\n    {text.strip()[:_LINE_CHARS]}"
    return (
        f"{picture}\n    {' ' * column}^" if 0 <= column <= min(len(text), _LINE_CHARS) else picture
    )
