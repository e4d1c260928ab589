"""Counts how a solution's steps grow with its input, and compares that with the reference."""

from dataclasses import dataclass
from itertools import islice
from threading import Event

from trainer.catalog.cases import Cases
from trainer.catalog.problem import Problem
from trainer.catalog.reference import load_reference
from trainer.errors import InputError
from trainer.judge.bank import FLOOR
from trainer.judge.case import Case, unanswered
from trainer.judge.languages.language import Unloadable
from trainer.judge.runner import Runner
from trainer.judge.source import Source, refuse_oversize
from trainer.judge.verdict import EXHAUSTED
from trainer.observe.complexity import EXPONENTIAL, StepCount, growth_class
from trainer.observe.counting import count_builtin_work

MOST_STEPS = 500_000
_LARGEST_SIZE = 4096
_INPUTS_PER_SIZE = 2


@dataclass(frozen=True)
class Curve:
    """A Curve is one program's step counts on inputs of rising size."""

    label: str
    points: tuple[StepCount, ...]
    """The input's size and the steps taken, by rising size."""
    growth: str
    """Such as "O(n²)". Empty unless the points support one class and no other."""
    cut_off: bool
    """The next size took more than MOST_STEPS."""
    failure: str = ""
    """What else ended the counting, such as a crash, in a sentence."""


@dataclass(frozen=True)
class Growth:
    """A Growth compares the learner's curve with the reference's."""

    yours: Curve
    reference: Curve
    axis: str
    """What n is."""
    summary: str

    @property
    def logarithmic(self) -> bool:
        """Says whether the steps span so much that only a logarithmic axis shows both curves."""
        steps = [steps for curve in (self.yours, self.reference) for _, steps in curve.points]
        ends = [curve.points[-1][1] for curve in (self.yours, self.reference) if curve.points]
        return EXPONENTIAL in (self.yours.growth, self.reference.growth) or (
            bool(steps) and max(ends) > 20 * min(ends)
        )


def measure_growth(problem: Problem, source: Source, cancel: Event | None = None) -> Growth:
    """Counts the steps of the code and of the reference on inputs of rising size.

    Raises InputError if the code is not Python or does not load, or the problem has no sizes.
    """
    if source.language != "python":
        raise InputError("Steps are counted for Python only.")
    refuse_oversize(len(source.text.encode(errors="replace")))
    with Runner(problem, cancel) as runner:
        axis, inputs = _inputs(problem)
        try:
            yours = _curve(runner, "Your code", source.text, inputs)
        except Unloadable as error:
            raise InputError(f"Steps cannot be counted until it runs: {error.crash}") from None
        approach = load_reference(problem).approaches[0]
        reference = _curve(runner, approach.title, approach.source, inputs)
    return Growth(yours, reference, axis, _summary(yours, reference))


def _inputs(problem: Problem) -> tuple[str, list[tuple[int, list[Case]]]]:
    cases = Cases(problem)
    by_size = [
        (size, found)
        for size in cases.growth_sizes
        if size <= _LARGEST_SIZE
        and (found := list(map(unanswered, islice(cases.each_worst(size), _INPUTS_PER_SIZE))))
    ]
    if len(by_size) < 2:
        raise InputError(f"{problem.label} has no inputs of rising size to count steps on.")
    (first, [small, *_]), (last, [large, *_]) = by_size[len(by_size) // 2 - 1], by_size[-1]
    if large.size / small.size > (last / first) ** 1.5:  # the size is a grid's side
        by_values = {found[0].size: found for _, found in by_size}
        return "values in the input", sorted(by_values.items())
    return "input size", by_size


def _curve(runner: Runner, label: str, text: str, inputs: list[tuple[int, list[Case]]]) -> Curve:
    source = Source(count_builtin_work(text))
    cases = [case for _, found in inputs for case in found]
    outcomes = runner.run(source, cases, FLOOR.times(5), probe=("steps", MOST_STEPS))
    points, cut_off, failure = [], False, ""
    for size, found in inputs:
        counts = []
        for outcome in islice(outcomes, len(found)):
            cut_off = (outcome.observed or 0) > MOST_STEPS
            if not cut_off and (outcome.crash or outcome.status in EXHAUSTED):
                reason = f"It crashed: {outcome.crash}" if outcome.crash else outcome.message
                failure = f"Counting stopped at n = {size:,}. {reason}"
            if cut_off or failure:
                break
            counts.append(outcome.observed)
        if len(counts) < len(found):
            break
        points.append((size, max(1, *counts)))
    outcomes.close()
    return Curve(label, tuple(points), growth_class(points), cut_off, failure)


def _summary(yours: Curve, reference: Curve) -> str:
    sentences = []
    for who, curve in (("Your code's", yours), ("The reference's", reference)):
        if curve.growth:
            verb = "is" if curve.growth == EXPONENTIAL else "fits"
            sentences.append(f"{who} growth {verb} {curve.growth} on these inputs.")
    if not yours.growth:
        sentences.insert(0, "These counts do not settle a growth class for your code.")
    if common := list(zip(yours.points, reference.points)):
        (size, mine), (_, theirs) = common[-1]
        sentences.append(f"At n = {size:,} it takes {mine:,} steps to the reference's {theirs:,}.")
    if yours.cut_off:
        sentences.append(f"Counting stopped where it passed {MOST_STEPS:,} steps.")
    return " ".join([*sentences, yours.failure]).strip()
