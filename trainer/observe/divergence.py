"""Finds the first step at which two versions of a program behave differently on one input."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from trainer.judge.bank import FLOOR
from trainer.judge.case import Case
from trainer.judge.languages.language import Unloadable
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.syntax.alignment.lines import kept_lines
from trainer.syntax.parsed_code import ParsedCode

_MOST_EVENTS = 3_000


class Event(NamedTuple):
    """An Event is a call, a line that is about to run, a return or an exception."""

    kind: str
    call: int
    line: int
    variables: dict[str, str]
    detail: Any
    """For a return, its value as text comes first. For an exception, this is its name."""


class Divergence(NamedTuple):
    """A Divergence is where a run first differs from that of a changed program."""

    events: list[Event]
    """The first program's run, up to and with the step that differs."""
    other: Event | None
    """The second program's step at that point, with a line of the first program."""
    changed: set[int]
    """The lines of the first program that the second does not have."""


def traced(
    runner: Runner, code: ParsedCode, cases: Sequence[Case], most_events: int
) -> Iterator[list[Event]]:
    """Yields the events of each case, in every function. Code that does not load has none."""
    probe = ("trace", ([function.name for function in code.functions], most_events, most_events))
    try:
        for outcome in list(runner.run(Source(code.text), cases, FLOOR, probe=probe)):
            yield [
                Event(kind, call, line, {name: v[0] for name, v in variables.items()}, detail)
                for kind, call, line, variables, detail in (outcome.observed or [[]])[0]
            ]
    except Unloadable:
        return


def first_divergence(
    runner: Runner, before: ParsedCode, after: ParsedCode, case: Case
) -> Divergence | None:
    """Compares the two runs at the lines that both programs have, and at calls and returns."""
    mine, theirs = (next(traced(runner, c, [case], _MOST_EVENTS), []) for c in (before, after))
    kept = kept_lines(after.lines, before.lines, indentation=False)
    common = set(kept.values())
    others = (
        event._replace(line=kept.get(event.line, 0))
        for event in theirs
        if event.kind != "line" or event.line in kept
    )
    for place, event in enumerate(mine):
        if event.kind != "line" or event.line in common:
            other = next(others, None)
            if not other or _differ(event, other):
                changed = set(range(1, len(before.lines) + 1)) - common
                return Divergence(mine[: place + 1], other, changed)
    return None


def differing_variables(event: Event, other: Event) -> list[str]:
    return [
        name for name, text in event.variables.items() if other.variables.get(name, text) != text
    ]


def _differ(event: Event, other: Event) -> bool:
    if event.kind != other.kind or (event.kind == "line" and event.line != other.line):
        return True
    returns_another = event.kind == "return" and event.detail[0] != other.detail[0]
    return returns_another or bool(differing_variables(event, other))
