"""Replaces ranges of characters in a text, and leaves the rest as it was."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple


class Splice(NamedTuple):
    """A Splice puts `text` in place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


def apply_splices(text: str, splices: Iterable[Splice]) -> str | None:
    """Returns the edited text, or None if splices overlap. Insertions keep their order."""
    ordered = sorted(splices, key=lambda splice: splice[:2])
    if any(first.end > second.start for first, second in pairwise(ordered)):
        return None
    pieces, done = list[str](), 0
    for start, end, new in ordered:
        pieces += text[done:start], new
        done = end
    return "".join(pieces) + text[done:]
