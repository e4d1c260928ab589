"""Counts how a solution's steps grow with its input, and compares that with the reference."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from threading import Event
from typing import NamedTuple

from trainer.catalog.cases import Cases
from trainer.catalog.problem import Problem
from trainer.catalog.reference import load_reference
from trainer.errors import ContentError, InputError
from trainer.grammar.languages import is_countable
from trainer.judge.bank import FLOOR
from trainer.judge.case import Case, unanswered
from trainer.judge.languages.language import Unloadable
from trainer.judge.languages.registry import language
from trainer.judge.runner import Runner
from trainer.judge.source import Source, refuse_oversize
from trainer.judge.verdict import EXHAUSTED
from trainer.observe.complexity import EXPONENTIAL, StepCount, growth_class
from trainer.observe.counting import counted, is_cut_off

MOST_STEPS = 500_000
PLAIN_AXIS = "input size"
_LARGEST_SIZE, _MOST_VALUES, _FEWEST_SIZES = 4096, 20_000, 5
_INPUTS_PER_SIZE = 6


class GrowthInputs(NamedTuple):
    """GrowthInputs holds a problem's worst cases by rising size, and says what the size counts."""

    axis: str
    by_size: list[tuple[int, list[Case]]]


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
    hardest: tuple[Case, ...] = ()
    """The input of each point, and then any that ended the counting."""
    by_kind: tuple[tuple[StepCount, ...], ...] = ()
    """The points of each kind of worst input, of which `points` has the highest."""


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

    Raises InputError if the code cannot be counted or does not load, or the problem has no sizes.
    """
    if not is_countable(source.language):
        raise InputError(f"Steps cannot be counted in {language(source.language).title}.")
    refuse_oversize(len(source.text.encode(errors="replace")))
    with Runner(problem, cancel) as runner:
        inputs = growth_inputs(problem, _sizes, _MOST_VALUES)
        if not inputs.by_size:
            raise InputError(f"{problem.label} has no inputs of rising size to count steps on.")
        try:
            yours = curve(runner, "Your code", source, inputs, MOST_STEPS)
        except Unloadable as error:
            raise InputError(f"Steps cannot be counted until it runs: {error.crash}") from None
        approach = load_reference(problem).approaches[0]
        reference = curve(runner, approach.title, Source(approach.source), inputs, MOST_STEPS)
    return Growth(yours, reference, inputs.axis, _summary(yours, reference))


def _sizes(cases: Cases) -> list[int]:
    return [size for size in cases.growth_sizes if size <= _LARGEST_SIZE]


def growth_inputs(
    problem: Problem, sizes: Callable[[Cases], Iterable[int]], most_values: int
) -> GrowthInputs:
    """Makes the problem's worst inputs at rising sizes. There may be none."""
    cases = Cases(problem)
    by_size = []
    for size in sizes(cases):
        with suppress(ContentError):  # `worst` need not work below its smallest size
            found = list(islice(cases.each_worst(size), _INPUTS_PER_SIZE))
            if found and (size >= cases.growth_sizes[0] or all(map(cases.allows, found))):
                by_size.append((size, list(map(unanswered, found))))
                if by_size[-1][1][0].size > most_values and len(by_size) >= _FEWEST_SIZES:
                    break
    if len(by_size) < 2:
        return GrowthInputs(PLAIN_AXIS, [])
    (first, [small, *_]), (last, [large, *_]) = by_size[len(by_size) // 2 - 1], by_size[-1]
    if large.size / small.size > (last / first) ** 1.5:  # the size is a grid's side
        by_values = {found[0].size: found for _, found in by_size}
        return GrowthInputs("values in the input", sorted(by_values.items()))
    return GrowthInputs(PLAIN_AXIS, by_size)


def curve(
    runner: Runner, label: str, source: Source, inputs: GrowthInputs, most_steps: int
) -> Curve:
    """Counts the steps on the hardest input of each size, until one takes too many."""
    cases = [case for _, found in inputs.by_size for case in found]
    outcomes = runner.run(counted(source), cases, FLOOR.times(5), probe=("steps", most_steps))
    points, rows, hardest, cut_off, failure = [], [], [], False, ""
    for size, found in inputs.by_size:
        counts = []
        for outcome in islice(outcomes, len(found)):
            cut_off = is_cut_off(outcome)
            if not cut_off and (outcome.crash or outcome.status in EXHAUSTED):
                reason = f"It crashed: {outcome.crash}" if outcome.crash else outcome.message
                failure = f"Counting stopped at n = {size:,}. {reason}"
            if cut_off or failure:
                break
            counts.append(outcome.observed or 0)
        if len(counts) < len(found):
            hardest.append(found[len(counts)])
            break
        points.append((size, max(1, *counts)))
        rows.append([(size, max(1, count)) for count in counts])
        hardest.append(found[counts.index(max(counts))])
    outcomes.close()
    growth, by_kind = growth_class(points), tuple(zip(*rows))
    return Curve(label, tuple(points), growth, cut_off, failure, tuple(hardest), by_kind)


def _summary(yours: Curve, reference: Curve) -> str:
    sentences = []
    for who, growth in (("Your code's", yours.growth), ("The reference's", reference.growth)):
        if growth:
            verb = "is" if growth == EXPONENTIAL else "fits"
            sentences.append(f"{who} growth {verb} {growth} on these inputs.")
    if not yours.growth:
        sentences.insert(0, "These counts do not settle a growth class for your code.")
    if common := list(zip(yours.points, reference.points)):
        (size, mine), (_, theirs) = common[-1]
        sentences.append(f"At n = {size:,} yours takes {mine:,} steps, the reference {theirs:,}.")
    if yours.cut_off:
        sentences.append("Counting stopped there, since the next size takes too long.")
    return " ".join([*sentences, yours.failure]).strip()
