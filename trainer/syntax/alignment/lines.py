"""Matches the lines of two versions of a program, in any language."""

from collections.abc import Sequence
from difflib import SequenceMatcher


def stretches(before: list[str], after: list[str]) -> Sequence[tuple[str, int, int, int, int]]:
    """Gives each stretch of lines as difflib's tag, its span before, and its span after."""
    return SequenceMatcher(None, before, after, autojunk=False).get_opcodes()


def kept_lines(before: list[str], after: list[str], *, indentation: bool = True) -> dict[int, int]:
    """Maps the number of each line that is left as it was to its new number."""
    one, two = (
        [line if indentation else line.strip() for line in each] for each in (before, after)
    )
    blocks = SequenceMatcher(None, one, two, autojunk=False).get_matching_blocks()
    return {old + i + 1: new + i + 1 for old, new, size in blocks for i in range(size)}
