"""Runs a Python solution on one input, and counts where its steps are taken."""

from typing import NamedTuple

from trainer.judge.bank import FLOOR, MARGIN
from trainer.judge.case import Case
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.observe.counting import count_builtin_work


class CallCounts(NamedTuple):
    """CallCounts holds the calls of one function. A start is one from outside its recursion."""

    function: str
    starts: dict[int, int]
    """By the caller's line, which is 0 for the judge."""
    inner: dict[int, int]
    distinct: int
    """How many different sets of arguments there were."""
    distinct_by_start: int
    """The same, but counted afresh for each start."""

    @property
    def total(self) -> int:
        return sum(self.starts.values()) + sum(self.inner.values())


class Profile(NamedTuple):
    """A Profile holds how often each line ran, the items that its built-ins walked, and calls."""

    lines: dict[int, int]
    items: dict[int, int]
    calls: list[CallCounts]


def profile(runner: Runner, text: str, case: Case, most_lines: int) -> Profile:
    """Profiles the run up to the work of `most_lines` lines."""
    source, probe = Source(count_builtin_work(text)), ("profile", most_lines)
    [outcome] = runner.run(source, [case], FLOOR.times(MARGIN), probe=probe)
    lines, items, calls = outcome.observed or ({}, {}, [])
    return Profile(lines, items, list(map(CallCounts._make, calls)))
