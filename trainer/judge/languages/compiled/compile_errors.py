"""This module describes compile errors by the learner's own lines."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.judge.languages.compiled.source_text import SourceText
from trainer.judge.verdict import Crash

_COMPILE_ERROR = "Error"
_OTHER_ERRORS_SHOWN = 3
_MESSAGE_CHARS = 400
_LINE_CHARS = 200


class CompilerMessage(NamedTuple):
    """This is one error that a compiler reported, with its place."""

    message: str
    line: int | None = None
    """None outside the learner's file."""
    column: int = 0
    """From 1; 0 if unknown."""


def compile_error(errors: Sequence[CompilerMessage], code: SourceText, starter: str) -> Crash:
    """Describes the errors in the learner's file, or else a mismatch with the starter.

    An error in a driver only follows from others, or from a signature that is not the starter's.
    """
    own = [c._replace(line=min(c.line, len(code.lines))) for c in errors if c.line]
    if line := code.unclosed_line:
        own.insert(0, CompilerMessage("a { is never closed, here or further in", line))
    if not own:
        return _signature_mismatch(errors[0].message, starter)
    first = own[0]
    others = {c.line: c.message for c in reversed(own) if c.line != first.line}
    message = first.message[:_MESSAGE_CHARS] + "".join(
        f"\nAlso line {line}: {text[:_MESSAGE_CHARS]}"
        for line, text in sorted(others.items())[:_OTHER_ERRORS_SHOWN]
    )
    return Crash(_COMPILE_ERROR, message, first.line, _excerpt(first, code))


def with_hint(
    error: CompilerMessage, code: SourceText, hints: Mapping[str, str]
) -> CompilerMessage:
    """Adds the first of `CompilerAdapter.hints` that matches the error, if any does."""
    line = code.lines[min(error.line, len(code.lines)) - 1] if error.line else ""
    for pattern, hint in hints.items():
        if re.search(pattern, f"{error.message}\n{line}"):
            return error._replace(message=f"{error.message} ({hint})")
    return error


def too_costly() -> Crash:
    return Crash(_COMPILE_ERROR, "the compiler ran out of time or memory on this code")


def _signature_mismatch(reason: str, starter: str) -> Crash:
    message = f"the judge cannot call this code: {reason[:_MESSAGE_CHARS]}"
    expected = re.sub(r"(?s) */\*.*?\*/\n", "", starter).strip()
    return Crash(_COMPILE_ERROR, message, None, f"Keep the starter's names and types:\n{expected}")


def _excerpt(error: CompilerMessage, code: SourceText) -> str:
    assert error.line
    text = code.lines[error.line - 1]
    column = error.column - 1 - (len(text) - len(text.lstrip()))
    picture = f"line {error.line}\n    {text.strip()[:_LINE_CHARS]}"
    return (
        f"{picture}\n    {' ' * column}^" if 0 <= column <= min(len(text), _LINE_CHARS) else picture
    )
