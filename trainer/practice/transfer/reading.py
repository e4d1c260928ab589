"""Defines what reading past practice gives, from a sheet, a folder or the learner's ticks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from trainer.store.queries import Record

Advance = Callable[[float], None]
"""Told of each further share of the work that is done; the shares add up to about 1."""


@dataclass(frozen=True)
class Reading:
    """Holds the events to import. Their ids follow from their content, so none is added twice."""

    records: Sequence[Record]
    replaced: Sequence[Record] = ()
    """Events of the log that these correct, and that are to be withdrawn."""
    remarks: Sequence[str] = ()
    """What was used and what was passed over, a sentence each."""
