"""Defines what a diagnosis concludes."""

from dataclasses import dataclass

from trainer.judge.verdict import CaseResult

ENDLESS = "endless"


@dataclass(frozen=True)
class Finding:
    """A Finding is a pitfall or a slip that the code may have.

    With neither proof nor evidence, it is an entry of the checklist.
    """

    id: str
    title: str
    message: str
    """Free to show: it gives away neither the line nor the repair."""
    evidence: str = ""
    """What was seen that points to it. Free to show."""
    proven: bool = False
    """An edit of the learner's code that cures this passes the bank and the hunt."""
    line: int | None = None
    """The first hint."""
    line_hint: str = ""
    """What is wrong on that line, shown with it."""
    repair: str = ""
    """The second hint: a unified diff of the learner's own text."""
    repaired_source: str = ""
    borrowed: bool = False
    """The repair shows lines of a reference."""

    @property
    def supported(self) -> bool:
        """Says whether it has proof or evidence. Only such findings count in the statistics."""
        return self.proven or bool(self.evidence)


@dataclass(frozen=True)
class Slowness:
    """Slowness says how code grows against the target, and which line does the work. It is free."""

    yours: str
    """Such as "O(n²)", or ENDLESS. It is empty where inputs of rising size do not show it."""
    target: str
    line: int | None
    growth: str
    """The two classes and the steps counted, in sentences."""
    cause: str
    tolerated: bool = False
    """One of the problem's accepted approaches grows as fast."""


@dataclass(frozen=True)
class Diagnosis:
    """A Diagnosis is all that was found out about one submission."""

    findings: tuple[Finding, ...] = ()
    """Likeliest first. For accepted code, these are advice."""
    summary: str = ""
    """One sentence on what the search found, also when it proved nothing."""
    smallest: CaseResult | None = None
    """The smallest failing input found within the problem's limits."""
    shared: str = ""
    """A sentence on what sets the failing inputs apart from the passing ones."""
    slowness: Slowness | None = None
    """For code that is too slow, or accepted but of a worse class than the target."""
