"""Runs a Python solution on one input, and returns its tree of calls and every step in it."""

from dataclasses import dataclass
from threading import Event

from trainer.catalog.cases import Cases
from trainer.catalog.problem import Args, Problem
from trainer.errors import InputError
from trainer.judge.bank import FLOOR, MARGIN, load_bank
from trainer.judge.case import unanswered
from trainer.judge.languages.language import Unloadable
from trainer.judge.runner import Runner
from trainer.judge.source import Source, refuse_oversize
from trainer.judge.verdict import EXHAUSTED
from trainer.observe.call_tree import CallTreeBuilder, TracedCall, TraceStep
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import recursions

MOST_CALLS = 400
MOST_STEPS = 4_000
_GOOD_CALLS = 16
_CANDIDATES = 24
_LIMITS = FLOOR.times(MARGIN)


@dataclass(frozen=True)
class Trace:
    """A Trace is the record of one run: its calls and its steps."""

    args: Args
    calls: tuple[TracedCall, ...]
    """In the order in which they began, which is also the order in which a tree lists them."""
    steps: tuple[TraceStep, ...]
    cut_off: bool
    note: str
    """A sentence if the trace was cut off, the code crashed, or nothing recursed."""


def trace(problem: Problem, source: Source, args: Args, cancel: Event | None = None) -> Trace:
    """Traces the code. Raises InputError if it is not Python or does not load, and Cancelled."""
    code = _readable(source)
    recursive = [recursion.function.name for recursion in recursions(code)]
    with Runner(problem, cancel) as runner:
        try:
            probe = ("trace", (recursive, MOST_CALLS, MOST_STEPS))
            [outcome] = runner.run(source, [unanswered(args)], _LIMITS, probe=probe)
        except Unloadable as error:
            raise InputError(f"The code cannot be traced until it runs: {error.crash}") from None
    if not outcome.observed or not outcome.observed[0]:
        reason = outcome.message or outcome.crash or "None of its lines ran."
        raise InputError(f"The code cannot be traced on this input. {reason}")
    events, cut_off = outcome.observed
    reading = CallTreeBuilder(code, problem, events)
    calls = reading.calls()
    note = ""
    if cut_off:
        note = f"Cut off after {len(calls)} calls and {len(events)} steps. Try a smaller input."
    elif outcome.crash:
        note = f"It crashed: {outcome.crash}"
    elif outcome.status in EXHAUSTED:
        note = outcome.message
    elif all(call.parent is None for call in calls):
        note = "Nothing recursed on this input, so there are steps but no tree."
    return Trace(args, calls, reading.steps(), cut_off, note)


def input_to_trace(problem: Problem, source: Source, cancel: Event | None = None) -> Args:
    """Picks a small input on which the tree of calls branches, yet fits a screen or two.

    After a failure, the smallest failing input is the better choice.
    """
    code = _readable(source)
    cases = load_bank(problem, cancel).cases
    small = cases[: len(cases) // 2 + 1]
    tried = [*map(unanswered, Cases(problem).examples()), *small[:: len(small) // _CANDIDATES + 1]]
    entries = {code.first_statement(r.function).lineno for r in recursions(code)}

    def distance(counts: dict[int, int] | None) -> float:
        work = sum((counts or {}).get(line, 0) for line in entries) / _GOOD_CALLS
        if not entries:
            work = sum((counts or {}).values()) / (2 * _GOOD_CALLS)
        return max(work, 1 / work) if work else float("inf")

    with Runner(problem, cancel) as runner:
        try:
            outcomes = list(runner.run(source, tried, _LIMITS, probe=("coverage", MOST_STEPS * 5)))
        except Unloadable:
            return tried[0].args
    scored = zip((distance(outcome.observed) for outcome in outcomes), tried)
    return min(scored, key=lambda pair: max(pair[0], 1.5))[1].args  # of the good, the first


def _readable(source: Source) -> ParsedCode:
    if source.language != "python":
        raise InputError("Only Python can be traced. Trace one of the references instead.")
    refuse_oversize(len(source.text.encode(errors="replace")))
    return ParsedCode(source.text)
