"""Matches the lines of two versions of a program, in any language."""

from difflib import SequenceMatcher


def kept_lines(before: list[str], after: list[str], *, indentation: bool = True) -> dict[int, int]:
    """Maps the number of each line that is left as it was to its new number."""
    one, two = (
        [line if indentation else line.strip() for line in each] for each in (before, after)
    )
    blocks = SequenceMatcher(None, one, two, autojunk=False).get_matching_blocks()
    return {old + i + 1: new + i + 1 for old, new, size in blocks for i in range(size)}
