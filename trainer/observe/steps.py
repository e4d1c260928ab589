"""Turns the events of a traced run into steps, each of which shows what a line has just done."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from trainer.observe.values import Heap, Value
from trainer.observe.watching import Site
from trainer.syntax.parsed_code import ParsedCode


class Access(NamedTuple):
    """An Access is one use of a cell: a "read", a "write", or a turn of a "loop"."""

    site: Site | None
    """None for the table of a cached function."""
    container: Value
    key: Value
    action: str


@dataclass(eq=False)
class Frame:
    """A Frame is one call of any function."""

    function: str
    parameters: tuple[str, ...]
    caller: "Step | None" = field(repr=False)


@dataclass(eq=False)
class Step:
    """A Step is a "call", a "line" that has run, a "return" or a "raise", and the data after it."""

    number: int
    frame: Frame
    kind: str
    line: int
    time: int
    variables: dict[str, Value]
    previous: "Step | None" = field(repr=False)
    """The step before it in the same call."""
    accesses: tuple[Access, ...] = ()
    result: Value = None
    """What is returned, or the name of the exception."""
    event: Any = field(default=None, repr=False)
    """As the probe sent it, for the tree of calls."""


class IterationEnd(NamedTuple):
    """An IterationEnd is the last step before a loop goes round."""

    step: Step
    loop: int
    """The loop's line."""
    is_outermost: bool
    only_ends_a_loop: bool
    """The step is an inner loop's last test, so it shows nothing new."""


def steps_of(
    code: ParsedCode, events: Sequence[Any], sites: Sequence[Site], heap: Heap
) -> list[Step]:
    """An event comes before its line runs, so the next one in that call shows the line's work."""
    steps: list[Step] = []
    latest: dict[int, Step] = {}
    running: dict[int, tuple[int, dict[str, Value]]] = {}
    accesses: list[Access] = []
    decorated = {d.lineno: f.lineno for f in code.functions for d in f.decorator_list}

    def add(call: int, frame: Frame, kind: str, line: int, variables: dict[str, Value]) -> Step:
        step = Step(len(steps), frame, kind, line, time, variables, latest.get(call))
        step.accesses, step.event, latest[call] = tuple(accesses), event, step
        accesses.clear()
        steps.append(step)
        return step

    for time, event in enumerate(events):
        kind, call, line, _, detail, (named, changed, used, returned) = event
        heap.update(time, changed)
        variables = {name: heap.value(sent) for name, sent in named.items()}
        accesses += (
            Access(sites[site] if site >= 0 else None, heap.value(held), heap.value(key), action)
            for site, held, key, action in used
        )
        if kind == "call":
            parent, function, parameters = detail
            caller = None
            if parent in running:
                caller = add(parent, latest[parent].frame, "line", *running[parent])
                caller.event = caller.previous and caller.previous.event
            add(
                call,
                Frame(function, parameters, caller),
                kind,
                decorated.get(line, line),
                variables,
            )
        elif kind == "line":
            if call in running:
                add(call, latest[call].frame, kind, running[call][0], variables)
            running[call] = line, variables
        elif latest[call].kind != "raise":  # a crash, too, ends in a return
            step = add(call, latest[call].frame, kind, line, variables)
            step.result = detail if kind == "raise" else heap.value(returned)
    return steps


def ends_of_iterations(code: ParsedCode, steps: Sequence[Step]) -> Iterator[IterationEnd]:
    loops = {s.lineno: s for s in code.loops}
    for step in steps:
        loop, last = loops.get(step.line), step.previous
        if loop and last and loop.body[0].lineno <= last.line <= (loop.end_lineno or 0):
            caller = step.frame.caller
            inside = caller and any(
                each.lineno < caller.line <= (each.end_lineno or 0) for each in loops.values()
            )
            is_outermost = not (inside or code.loops_around(loop))
            yield IterationEnd(last, loop.lineno, is_outermost, last.line in loops)
