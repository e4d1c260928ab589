"""This module sizes a program's stack, and tells runaway recursion from large local variables."""

from collections.abc import Sequence

from trainer.judge.case import Case
from trainer.judge.languages.compiled.crashes import RuntimeFailure
from trainer.judge.languages.compiled.source_text import SourceText

LARGEST_BYTES = 512 << 20
"""For a second try, where large local variables may be what filled the usual stack."""
TOO_LARGE = (
    f"Its local variables took more than the {LARGEST_BYTES >> 20} MB of the stack. "
    "Keep a large array in a vector, and check that any recursion ends."
)
_FRAME_BYTES, _LEAST_BYTES, _MOST_BYTES = 512, 16 << 20, 128 << 20
_SMALL = r"\s*\d{0,2}\s*\]"
"""The end of an array's type, with a length of under a hundred."""
_LOCAL_ARRAY = {
    "cpp": (
        r"(\b(?!(return|else|do|new|and|or|not)\b)\w+(\s+|\*+\s*|\s\*+)|\S>\s*)"
        rf"\b\w+\s*\[(?!{_SMALL}(?!\s*\[))|\b(array|bitset)\s*<|\balloca\b"
    ),
    "rust": rf"(?<!!)\[(\s*\[[^][]*;|[^][;]*;(?!{_SMALL}))",
}
"""What may declare a large array. The JVM keeps every array on the heap."""


def usual_bytes(cases: Sequence[Case]) -> int:
    """Returns no more stack than right recursion can need, so that a runaway ends quickly."""
    depth = max((case.depth for case in cases), default=0)
    return min(max(depth * _FRAME_BYTES, _LEAST_BYTES), _MOST_BYTES)


def suspects_locals(overflow: RuntimeFailure, language: str, code: SourceText) -> bool:
    """Whether large variables may be what filled the stack. A false alarm costs a second run."""
    if overflow.frames and not shows_recursion(overflow):
        return True
    return language in _LOCAL_ARRAY and code.mentions(_LOCAL_ARRAY[language])


def shows_recursion(overflow: RuntimeFailure) -> bool:
    """Whether some call was under way more than once."""
    return len(set(overflow.frames)) < len(overflow.frames)
