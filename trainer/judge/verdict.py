"""This module defines what judging concludes, for one case and for a whole submission."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from trainer.catalog.problem import Args


class Status(StrEnum):
    """A status says whether code was accepted, or in which way it failed."""

    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong-answer"
    TOO_SLOW = "too-slow"
    OUT_OF_MEMORY = "out-of-memory"
    RUNTIME_ERROR = "runtime-error"
    COMPILE_ERROR = "compile-error"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()


EXHAUSTED = (Status.TOO_SLOW, Status.OUT_OF_MEMORY)

# The kinds of Crash that the judge names itself, where a language's runtime has no name for them.
STACK_OVERFLOW = "StackOverflow"
OUT_OF_BOUNDS = "OutOfBounds"
NULL_POINTER = "NullPointer"


@dataclass(frozen=True)
class Crash:
    """A crash is an exception, a signal or a compile error."""

    kind: str
    """Such as "IndexError" or "SIGSEGV"."""
    message: str
    line: int | None = None
    traceback: str = ""
    """Ready to show, with the learner's own lines only."""

    def __str__(self) -> str:
        where = f"line {self.line}: " if self.line else ""
        return f"{where}{self.kind}{': ' if self.message else ''}{self.message}"


@dataclass(frozen=True)
class Difference:
    """A difference says which items a list answer lacks, adds or repeats: the first few of each."""

    missing: tuple[Any, ...] = ()
    extra: tuple[Any, ...] = ()
    repeated: tuple[Any, ...] = ()
    missing_count: int = 0
    extra_count: int = 0
    repeated_count: int = 0


@dataclass(frozen=True)
class CaseResult:
    """A case's result holds one input, the expected answer, and what the code made of it."""

    status: Status
    args: Args
    expected: Any
    got: Any = None
    """Plain data. Meaningful only if `returned`."""
    message: str = ""
    """One sentence on what went wrong, where the values alone do not say."""
    difference: Difference | None = None
    crash: Crash | None = None
    aliased: bool = False
    """The answer holds the very same list more than once."""
    printed: str = ""
    seconds: float = 0.0
    idle: bool = False
    """The code was stopped because it slept or waited, without computing."""

    @property
    def passed(self) -> bool:
        return self.status is Status.ACCEPTED

    @property
    def returned(self) -> bool:
        return self.status in (Status.ACCEPTED, Status.WRONG_ANSWER)


@dataclass(frozen=True)
class Verdict:
    """A verdict is the result of judging one source against a problem's whole bank."""

    problem: str
    status: Status
    passed: int
    """Judging stops at the first failure, so this is also the failing case's index in the bank."""
    total: int
    """The bank's cases, and one more if an input of the hunt failed."""
    case: CaseResult | None = None
    """The first failing case. None if accepted, or if the code never got as far as a case."""
    crash: Crash | None = None
    seconds: float = 0.0
    """CPU time inside the learner's calls."""
    leaks_state: bool = False
    """The failing case passes when it runs alone."""
    missed_point: tuple[str, ...] = ()
    """Accepted, but not what the problem is about: graded Hard at best."""
    notes: tuple[str, ...] = ()
    """Whatever else the judge has to say, a sentence each."""
    hunted: int = 0
    """How many further inputs it met after it passed the bank, with any that it failed."""

    @property
    def accepted(self) -> bool:
        return self.status is Status.ACCEPTED
