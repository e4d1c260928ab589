"""This module defines a test case and time limits, in the compact form that banks keep."""

import marshal
from itertools import chain
from typing import Any, NamedTuple

from trainer.catalog.problem import Args

LARGEST_ANSWER_BYTES = 128 << 20
_ANSWER_SLACK = 1 << 20


class Case(NamedTuple):
    """A case is one input with its expected answer."""

    data: bytes
    """The marshalled input."""
    size: int
    """How many numbers, characters and rows the input has."""
    depth: int
    """The recursion limit: above what right code needs, yet low enough to stop a runaway soon."""
    answer: bytes = b""
    """The marshalled canonical answer, or its digest where that is shorter than `answer_bytes`."""
    answer_bytes: int = 0
    """Zero while the answer is unknown."""

    @property
    def args(self) -> Args:
        """The input, as a fresh copy each time."""
        args: Args = marshal.loads(self.data)
        return args

    @property
    def digested(self) -> bool:
        return len(self.answer) < self.answer_bytes

    @property
    def most_answer_bytes(self) -> int:
        if not self.answer_bytes:
            return LARGEST_ANSWER_BYTES
        return 4 * (self.answer_bytes + len(self.data)) + _ANSWER_SLACK


class Limits(NamedTuple):
    """The time limits for one case and for all of them are CPU seconds in the learner's calls."""

    case: float
    bank: float

    def times(self, factor: float) -> "Limits":
        return Limits(self.case * factor, self.bank * factor)


def pack(value: Any) -> bytes:
    """Marshals a value in version 2, which shares no objects, so equal values are equal bytes."""
    return marshal.dumps(value, 2)


def unanswered(args: Args) -> Case:
    """Makes a case from an input whose answer is not known yet."""
    size = _size(args)
    magnitude = sum(abs(value) for value in args if type(value) is int)
    return Case(pack(args), size, min(5_000 + 8 * size + 5 * min(magnitude, 20_000), 400_000))


def _size(level: list[Any]) -> int:
    size = -len(level)
    while level:
        size += len(level) + sum(len(value) - 1 for value in level if type(value) is str and value)
        level = list(chain.from_iterable(value for value in level if type(value) is list))
    return max(size, 0) + 1
