"""Sets the growth of the learner's steps against that of the references."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from trainer.catalog.cases import Cases
from trainer.catalog.inputs.mutation import leaves_of
from trainer.catalog.problem import Problem
from trainer.catalog.reference import Approach, load_reference
from trainer.diagnosis.findings import Slowness
from trainer.diagnosis.running.quick_runs import QuickRunner
from trainer.diagnosis.slowness.causes import cause
from trainer.judge.case import Case
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.observe.complexity import EXPONENTIAL, degree, nearest_class, rank_of
from trainer.observe.growth import PLAIN_AXIS, Curve, GrowthInputs, curve, growth_inputs
from trainer.observe.profile import profile

_ACCEPTED_STEPS, _SLOW_STEPS, _FAILING_STEPS = 25_000, 100_000, 400_000
_MOST_VALUES, _FEW_VALUES = 600, 12
_STEEPER, _MORE_STEPS = 0.55, 3
"""A curve is of a worse class if it is so much steeper, and ends so many times higher."""
_FEW_STEPS, _WORK_OF_MEASURING = 4_000, 400_000


class Measured(NamedTuple):
    """Measured holds what was found, and a small input that shows the wasted work, if any."""

    slowness: Slowness
    telling: Case | None


def why_too_slow(quick: QuickRunner, source: Source, failing: Case) -> Measured:
    runner = quick.runner
    approach = load_reference(runner.problem).approaches[0]
    unmeasured = Slowness("", approach.time, None, _target(runner.problem), "")
    if not quick.counts_steps:
        return Measured(unmeasured, None)
    quick.budget.spend(_WORK_OF_MEASURING)
    inputs = growth_inputs(runner.problem, _every_size, 4 * _MOST_VALUES)
    yours = curve(runner, "", source, inputs, _SLOW_STEPS)
    if yours.cut_off and yours.points:  # other kinds of input may cost more at first, and hide it
        inputs = _of_one_kind(inputs, yours)
        yours = curve(runner, "", source, inputs, _SLOW_STEPS)
    theirs = _reference_curve(runner, approach, inputs, yours)
    if _times_more(yours, theirs) >= _MORE_STEPS or (
        yours.points and yours.cut_off and not theirs.cut_off
    ):
        pairs = zip(yours.points, theirs.points, yours.hardest)
        telling = (c for (_, n), (_, m), c in pairs if n > max(_FEW_STEPS, _MORE_STEPS * m))
        slowness = _described(runner, source, approach, inputs, yours, theirs)
        return Measured(slowness, next(telling, yours.hardest[-1]))
    # The inputs of rising size are not of the kind that it is slow on.
    found = profile(runner, source, failing, _FAILING_STEPS)
    line, why = cause(source, found)
    if not yours.points and (by_value := _growth_by_value(quick, source)):
        unmeasured = replace(unmeasured, yours="O(M)", growth=f"{by_value} {unmeasured.growth}")
    why = why and f"{why} That is only the start of the failing case."
    return Measured(replace(unmeasured, line=line, cause=why), None)


def _of_one_kind(inputs: GrowthInputs, yours: Curve) -> GrowthInputs:
    """Keeps at each size the kind of worst input that ended the counting."""
    kind = inputs.by_size[len(yours.points)][1].index(yours.hardest[-1])
    kept = [(size, cases[kind : kind + 1]) for size, cases in inputs.by_size if cases[kind:]]
    return inputs._replace(by_size=kept)


def _growth_by_value(quick: QuickRunner, source: Source) -> str:
    """Says so if the steps on short inputs follow their largest number, as in a linear search."""
    by_bits = defaultdict(list)
    for case in (*quick.bank.cases, *quick.bank.hunt[::5]):
        if case.size <= _FEW_VALUES:
            numbers = [abs(leaf) for leaf in leaves_of(case.args) if type(leaf) is int]
            by_bits[max(numbers, default=0).bit_length()].append(case)
    filled = sorted(bits for bits in by_bits if bits > 2 and len(by_bits[bits]) >= _FEW_VALUES)
    by_size = [(2**bits, by_bits[bits][:_FEW_VALUES]) for bits in filled]
    points = curve(quick.runner, "", source, GrowthInputs("", by_size), _SLOW_STEPS).points
    if len(points) < 3 or not 0.7 < degree([points[0], points[-1]]) < 1.3:
        return ""
    return "Its steps grow like O(M), where M is the largest number in the input."


def worse_than_target(runner: Runner, source: Source) -> Slowness | None:
    """Measures accepted code. It is None unless its class is clearly worse than the target's."""
    approaches = [a for a in load_reference(runner.problem).accepted if not a.misses_the_point]
    inputs = growth_inputs(runner.problem, _doubling_sizes, _MOST_VALUES)
    if not inputs.by_size or not approaches:
        return None
    yours = curve(runner, "", source, inputs, _ACCEPTED_STEPS)
    target, *others = approaches
    if 0 <= rank_of(nearest_class(yours.points)) <= rank_of(target.time):
        return None
    same = inputs._replace(by_size=inputs.by_size[: len(yours.points)])
    theirs = curve(runner, "", Source(target.source), same, _ACCEPTED_STEPS)
    by_a_log = yours.growth and theirs.growth == target.time
    if not (by_a_log or _is_steeper(yours, theirs)):
        return None
    curves = {
        other: curve(runner, "", Source(other.source), same, _ACCEPTED_STEPS) for other in others
    }
    matched = [other for other in others if not _is_steeper(yours, curves[other])]
    if any(other.time == target.time for other in matched) and not by_a_log:
        return None  # these inputs merely suit the first approach
    tolerated = bool(matched) or not _is_steeper(yours, theirs)
    theirs = _reference_curve(runner, target, inputs, yours)
    if tolerated and nearest_class(yours.points) == nearest_class(theirs.points):
        return None
    return _described(runner, source, target, inputs, yours, theirs, tolerated)


def _every_size(cases: Cases) -> list[int]:
    return sorted({2, 3, 4, 5, 6, *(size for size in cases.growth_sizes if size <= _MOST_VALUES)})


def _doubling_sizes(cases: Cases) -> list[int]:
    sizes = [size for size in cases.growth_sizes if size <= _MOST_VALUES]
    return sizes if len(sizes) < 10 else sizes[::-2][::-1]


def _reference_curve(
    runner: Runner, approach: Approach, inputs: GrowthInputs, yours: Curve
) -> Curve:
    """Goes a few sizes further than the learner's code did, so that its class shows."""
    reached = inputs._replace(by_size=inputs.by_size[: len(yours.points) + 3])
    return curve(runner, "", Source(approach.source), reached, _SLOW_STEPS)


def _times_more(yours: Curve, theirs: Curve) -> float:
    ratios = [n / m for (_, n), (_, m) in zip(yours.points, theirs.points)]
    return ratios[-1] if ratios else 0


def _is_steeper(yours: Curve, theirs: Curve) -> bool:
    if (common := min(len(yours.points), len(theirs.points))) < 3:
        return False
    steeper = degree(yours.points[:common]) - degree(theirs.points[:common])
    return steeper >= _STEEPER and _times_more(yours, theirs) >= _MORE_STEPS


def _described(
    runner: Runner,
    source: Source,
    approach: Approach,
    inputs: GrowthInputs,
    yours: Curve,
    theirs: Curve,
    tolerated: bool = False,
) -> Slowness:
    mine, measured = _steepest_class(yours), nearest_class(theirs.points)
    target = approach.time or measured
    # The measured size is the target's n only if the reference measures as it is known to.
    is_plain = inputs.axis == PLAIN_AXIS and measured == target
    if not _is_steeper(yours, theirs) and 0 <= rank_of(mine) <= rank_of(measured):
        mine = ""  # the sizes that could be counted do not show what makes it slow
    sentences = []
    if mine and (is_plain or mine == EXPONENTIAL):
        sentences.append(f"Its steps grow {_like(mine)}, and the target is {target}.")
    elif mine:
        mine, measured = (
            name.replace("n", "N") if name[:1] == "O" else name for name in (mine, measured)
        )
        both = f", and the reference's {_like(measured)}" if measured else ""
        sentences.append(f"Its steps grow {_like(mine)}{both}. {_target(runner.problem)}".strip())
    elif approach.time:
        sentences.append(_target(runner.problem))
    for (size, steps), (_, needed) in list(zip(yours.points, theirs.points))[-1:]:
        counted = "the input's size" if inputs.axis == PLAIN_AXIS else "the number of values"
        where = f"n = {size:,}" if is_plain else f"N = {size:,}, which is {counted},"
        sentences.append(f"At {where} it takes {steps:,} steps to the reference's {needed:,}.")
    found = profile(runner, source, yours.hardest[len(yours.points) - 1], _SLOW_STEPS)
    line, why = cause(source, found)
    name = "exponential" if mine == EXPONENTIAL else mine
    return Slowness(name, target, line, " ".join(sentences), why, tolerated)


def _steepest_class(yours: Curve) -> str:
    """A kind of input that is not yet the hardest may grow faster, as a chain beside a tree."""
    rising = (
        points
        for points in yours.by_kind
        if _MORE_STEPS * points[-1][1] > yours.points[-1][1]
        and all(a < b for (_, a), (_, b) in pairwise(points[-4:]))
        and len(points) > 3
        and nearest_class(points) == nearest_class(points[:-1])
    )
    return max(map(nearest_class, (yours.points, *rising)), key=rank_of)


def _target(problem: Problem) -> str:
    reference = load_reference(problem)
    time, sizes = reference.approaches[0].time, reference.hints.sizes
    return time and f"The target is {time}{sizes and f', where {sizes}'}."


def _like(name: str) -> str:
    return "exponentially" if name == EXPONENTIAL else f"like {name}"
