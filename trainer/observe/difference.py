"""Finds the first step at which a trace differs from that of the repaired program."""

from typing import NamedTuple

from trainer.observe.steps import Step
from trainer.observe.trace import Trace
from trainer.observe.values import Object, Value, describe, in_order, reachable
from trainer.syntax.alignment.lines import kept_lines

_MOST_CHARS = 36


class Difference(NamedTuple):
    """A Difference is a step of the learner's run, and what the repaired run has there instead."""

    step: int
    sentence: str


def first_difference(mine: Trace, repaired: Trace) -> Difference | None:
    """Compares the runs just before each line that both have, and at each call and return."""
    kept = kept_lines(repaired.code.lines, mine.code.lines, indentation=False)
    ours = _checkpoints(mine, {line: line for line in kept.values()})
    for (place, step), (other_place, other) in zip(ours, _checkpoints(repaired, kept)):
        if (sentence := _data_differs(step, other, place == other_place)) or place != other_place:
            goes = _going(other_place)
            return Difference(
                step.number, sentence or f"Once repaired, the code {goes} here instead."
            )
    return None


def _checkpoints(trace: Trace, kept: dict[int, int]) -> list[tuple[str | int, Step]]:
    """Pairs what is about to happen with the step that holds the data at that moment."""
    found: list[tuple[str | int, Step]] = []
    for step in trace.steps:
        before = step.previous
        if before and step.line in kept and before.line != step.line:
            found.append((kept[step.line], before))
        if step.kind != "line":
            found.append((step.kind, step))
    return found


def _going(place: str | int) -> str:
    if isinstance(place, int):
        return f"goes on to line {place}"
    return {"call": "makes a call", "return": "returns", "raise": "raises"}[place]


def _data_differs(step: Step, other: Step, same_place: bool) -> str:
    pairs = {
        f"`{name}`": (value, other.variables[name])
        for name, value in step.variables.items()
        if name in other.variables and name != "self"
    }
    if step.kind == other.kind == "return":
        pairs = {"The result": (step.result, other.result), **pairs}
    for name, (got, needed) in pairs.items() if same_place else ():
        if _shape(got, step.time) != _shape(needed, other.time):
            texts = describe(got, step.time), describe(needed, other.time)
            if texts[0] == texts[1] or max(map(len, texts)) > _MOST_CHARS:
                return f"{name} is no longer as it is in the repaired run."
            return f"{name} is {texts[0]}, and {texts[1]} once repaired."
    return ""


def _shape(value: Value, time: int) -> object:
    """Gives all that a value leads to, in a form that compares across runs."""
    places = {each: place for place, each in enumerate(reachable([value], time))}

    def plain(item: Value) -> object:
        if isinstance(item, Object):
            return [places.get(item)]
        return tuple(map(plain, item)) if isinstance(item, tuple) else item

    held = (in_order(o.items(time)) if o.kind == "set" else o.items(time) for o in places)
    return plain(value), [list(map(plain, items)) for items in held]
