"""Runs a solution on one input, and counts where its steps are taken."""

from collections import Counter
from typing import Any, NamedTuple

from trainer.grammar.places import line_at
from trainer.judge.bank import FLOOR, MARGIN
from trainer.judge.case import Case
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.observe.counting import counted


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
    """Python's. In other languages they follow from the next two."""
    places: dict[int, int]
    distinct: dict[int, int]
    """By the place of a function's body, its different sets of arguments."""


def profile(runner: Runner, source: Source, case: Case, most_lines: int) -> Profile:
    """Profiles the run up to the work of `most_lines` lines."""
    probe = ("profile", most_lines)
    [outcome] = runner.run(counted(source), [case], FLOOR.times(MARGIN), probe=probe)
    if source.language == "python":
        lines, items, calls = outcome.observed or ({}, {}, [])
        return Profile(lines, items, list(map(CallCounts._make, calls)), {}, {})
    tables: Any = outcome.observed or ({}, {}, {})
    steps, walked, distinct = tables
    lines = {line_at(place): steps[place] for place in sorted(steps, key=steps.get)}
    items = sum((Counter({line_at(place): walked[place]}) for place in walked), Counter[int]())
    return Profile(lines, items, [], steps, distinct)
