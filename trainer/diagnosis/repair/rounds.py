"""Defines the edits that the search is given, and the rounds in which it tries them."""

from dataclasses import dataclass
from enum import IntEnum

from trainer.syntax.edits import Edit, EditKind

MASKING_KINDS = (EditKind.GUARD, EditKind.MISSING)
"""Edits of these kinds can hide a fault that they do not cure."""


class Round(IntEnum):
    """A Round is a group of edits. The smaller and likelier ones come first."""

    PITFALLS = 0
    SMALL = 1
    BROAD = 2
    COMMON = 3
    COMBINED = 4
    """Several differences from a reference, or an edit that needs a build of its own."""
    LONG_SHOTS = 5


@dataclass(frozen=True, eq=False)
class CandidateEdit:
    """A CandidateEdit is an edit to try, with the id of the pitfall that it proves if it works."""

    pitfall: str
    edit: Edit
    cost: float = 0.5
    """The edit's own cost, less if a reference agrees with it, and more if it reads oddly."""
