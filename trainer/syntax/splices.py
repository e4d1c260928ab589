"""A splice replaces a range of characters in a text, and leaves the rest as it was."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple


class Splice(NamedTuple):
    """Puts `text` in place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


def apply_splices(text: str, splices: Iterable[Splice]) -> str | None:
    """None if two of them overlap. Insertions at one place keep their order."""
    ordered = sorted(splices, key=lambda splice: splice[:2])
    if any(first.end > second.start for first, second in pairwise(ordered)):
        return None
    for start, end, new in reversed(ordered):
        text = f"{text[:start]}{new}{text[end:]}"
    return text
