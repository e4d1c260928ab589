"""Runs a Python solution on one input, and returns every step, its data and its tree of calls."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event

from trainer.catalog.cases import Cases
from trainer.catalog.problem import Args, Problem
from trainer.errors import InputError
from trainer.judge.bank import load_bank
from trainer.judge.case import Limits, unanswered
from trainer.judge.languages.language import Unloadable
from trainer.judge.runner import Runner
from trainer.judge.source import Source, refuse_oversize
from trainer.judge.verdict import EXHAUSTED
from trainer.observe.call_tree import CallTreeBuilder, TracedCall
from trainer.observe.steps import Step, steps_of
from trainer.observe.values import Heap, Object
from trainer.observe.watching import watched
from trainer.syntax.parsed_code import ParsedCode

MOST_CALLS = 400
MOST_STEPS = 4_000
_FEWEST_LINES, _GOOD_LINES, _MOST_LINES = 10, 50, 1_000
"""A run of so many lines shows something, and can still be followed to its end."""
_MOST_VALUES = 25_000
_CANDIDATES, _LONGEST_INPUT = 60, 110
_LIMITS = Limits(case=1.5, bank=1.5)


@dataclass(frozen=True)
class Trace:
    """A Trace is the record of one run."""

    code: ParsedCode
    args: Args
    steps: Sequence[Step]
    objects: Sequence[Object]
    calls: tuple[TracedCall, ...]
    """The outermost and the recursive ones, in the order in which they began."""
    call_of: Sequence[int]
    """For each step, the innermost of those calls."""
    cut_off: bool
    note: str
    """A sentence if the trace was cut off, or the code crashed."""

    @property
    def recurses(self) -> bool:
        return any(call.parent is not None for call in self.calls)


def trace(problem: Problem, source: Source, args: Args, cancel: Event | None = None) -> Trace:
    """Traces the code. Raises InputError if it is not Python or does not load, and Cancelled."""
    code = _readable(source)
    if (case := unanswered(args)).size > _MOST_VALUES:
        raise InputError(
            f"An input of over {_MOST_VALUES:,} values is not traced. Try a smaller one."
        )
    text, sites = watched(code)
    followed = [function.name for function in code.functions if not function.name.endswith("__")]
    with Runner(problem, cancel) as runner:
        try:
            probe = ("data", (followed, MOST_CALLS, MOST_STEPS * 2 // 3))
            [outcome] = runner.run(Source(text), [case], _LIMITS, probe=probe)
        except Unloadable as error:
            raise InputError(f"The code cannot be traced until it runs: {error.crash}") from None
    events, cut_off = outcome.observed or ([], False)
    heap = Heap()
    if not (steps := steps_of(code, [event for event in events if event[5:]], sites, heap)):
        reason = outcome.message or outcome.crash or "None of its lines ran."
        raise InputError(f"The code cannot be traced on this input. {reason}")
    tree, note = CallTreeBuilder(code, problem, steps), ""
    if cut_off:
        note = f"Cut off after {len(steps):,} steps. The input is too large, or it never ends."
    elif outcome.crash:
        note = f"It crashed: {outcome.crash}"
    elif outcome.status in EXHAUSTED:
        note = outcome.message
    objects = [each for each in heap.objects.values() if each.times]
    return Trace(code, args, steps, objects, tree.calls(), tree.call_of, cut_off, note)


def input_to_trace(problem: Problem, source: Source, cancel: Event | None = None) -> Args:
    """Picks an example that runs nearly all the lines, or else a plain input that does.

    After a failure, the smallest failing input is the better choice.
    """
    _readable(source)
    examples = list(map(unanswered, Cases(problem).examples()))
    cases = load_bank(problem, cancel).cases
    texts = ((case, repr(case.args)) for case in cases if case.size <= _LONGEST_INPUT)
    plain = [
        c for c, text in texts if len(text) <= _LONGEST_INPUT and not re.search(r"\d{3}", text)
    ]
    tried = [*examples, *plain[:: len(plain) // _CANDIDATES + 1]]
    with Runner(problem, cancel) as runner:
        try:
            outcomes = list(runner.run(source, tried, _LIMITS, probe=("coverage", MOST_STEPS)))
        except Unloadable:
            return tried[0].args
    counts = [outcome.observed or {} for outcome in outcomes]
    enough = max(map(len, counts)) - 1

    def merit(place: int) -> tuple[float, ...]:
        lines, covered = sum(counts[place].values()), len(counts[place])
        nearness = min(lines / _GOOD_LINES, _GOOD_LINES / (lines or 1))
        if _FEWEST_LINES <= lines <= _MOST_LINES and covered >= enough and place < len(examples):
            return True, nearness
        return False, lines <= _MOST_LINES, covered, nearness

    return tried[max(range(len(counts)), key=merit)].args


def _readable(source: Source) -> ParsedCode:
    if source.language != "python":
        raise InputError("Only Python can be traced. Trace one of the references instead.")
    refuse_oversize(len(source.text.encode(errors="replace")))
    return ParsedCode(source.text)
