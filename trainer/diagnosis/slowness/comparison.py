"""Sets the growth of the learner's steps against that of the references.

The verdict on accepted code waits for this, so it imports nothing that only a failure needs.
"""

from itertools import pairwise

from trainer.catalog.cases import Cases
from trainer.catalog.problem import Problem
from trainer.catalog.reference import Approach, load_reference
from trainer.diagnosis.findings import Slowness
from trainer.diagnosis.slowness.causes import cause
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.observe.complexity import EXPONENTIAL, degree, nearest_class, rank_of
from trainer.observe.growth import PLAIN_AXIS, Curve, GrowthInputs, curve, growth_inputs
from trainer.observe.profile import profile

_ACCEPTED_STEPS, SLOW_STEPS = 25_000, 100_000
MOST_VALUES = 600
_STEEPER, MORE_STEPS = 0.55, 3
"""A curve is of a worse class if it is so much steeper, and ends so many times higher."""


def worse_than_target(runner: Runner, source: Source) -> Slowness | None:
    """Measures accepted code. It is None unless its class is clearly worse than the target's."""
    approaches = [a for a in load_reference(runner.problem).accepted if not a.misses_the_point]
    inputs = growth_inputs(runner.problem, _doubling_sizes, MOST_VALUES)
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
    theirs = reference_curve(runner, target, inputs, yours)
    if tolerated and nearest_class(yours.points) == nearest_class(theirs.points):
        return None
    return described(runner, source, target, inputs, yours, theirs, tolerated)


def _doubling_sizes(cases: Cases) -> list[int]:
    sizes = [size for size in cases.growth_sizes if size <= MOST_VALUES]
    return sizes if len(sizes) < 10 else sizes[::-2][::-1]


def reference_curve(
    runner: Runner, approach: Approach, inputs: GrowthInputs, yours: Curve
) -> Curve:
    """Goes a few sizes further than the learner's code did, so that its class shows."""
    reached = inputs._replace(by_size=inputs.by_size[: len(yours.points) + 3])
    return curve(runner, "", Source(approach.source), reached, SLOW_STEPS)


def times_more(yours: Curve, theirs: Curve) -> float:
    ratios = [n / m for (_, n), (_, m) in zip(yours.points, theirs.points)]
    return ratios[-1] if ratios else 0


def _is_steeper(yours: Curve, theirs: Curve) -> bool:
    if (common := min(len(yours.points), len(theirs.points))) < 3:
        return False
    steeper = degree(yours.points[:common]) - degree(theirs.points[:common])
    return steeper >= _STEEPER and times_more(yours, theirs) >= MORE_STEPS


def described(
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
        stated = target if is_plain else _with_its_letters(runner.problem, target)
        sentences.append(f"Its steps grow {_like(mine)}, and the target is {stated}.")
    elif mine:
        mine, measured = (
            name.replace("n", "N") if name[:1] == "O" else name for name in (mine, measured)
        )
        both = f", and the reference's {_like(measured)}" if measured else ""
        sentences.append(
            f"Its steps grow {_like(mine)}{both}. {stated_target(runner.problem)}".strip()
        )
    elif approach.time:
        sentences.append(stated_target(runner.problem))
    for (size, steps), (_, needed) in list(zip(yours.points, theirs.points))[-1:]:
        counted = "the input's size" if inputs.axis == PLAIN_AXIS else "the number of values"
        where = f"n = {size:,}" if is_plain else f"N = {size:,}, which is {counted},"
        sentences.append(f"At {where} it takes {steps:,} steps to the reference's {needed:,}.")
    found = profile(runner, source, yours.hardest[len(yours.points) - 1], SLOW_STEPS)
    line, why = cause(source, found)
    name = "exponential" if mine == EXPONENTIAL else mine
    return Slowness(name, target, line, " ".join(sentences), why, tolerated)


def _steepest_class(yours: Curve) -> str:
    """A kind of input that is not yet the hardest may grow faster, as a chain beside a tree."""
    rising = (
        points
        for points in yours.by_kind
        if MORE_STEPS * points[-1][1] > yours.points[-1][1]
        and all(a < b for (_, a), (_, b) in pairwise(points[-4:]))
        and len(points) > 3
        and nearest_class(points) == nearest_class(points[:-1])
    )
    return max(map(nearest_class, (yours.points, *rising)), key=rank_of)


def stated_target(problem: Problem) -> str:
    time = load_reference(problem).approaches[0].time
    return time and f"The target is {_with_its_letters(problem, time)}."


def _with_its_letters(problem: Problem, complexity: str) -> str:
    sizes = load_reference(problem).hints.sizes
    return f"{complexity}, where {sizes}" if sizes else complexity


def _like(name: str) -> str:
    return "exponentially" if name == EXPONENTIAL else f"like {name}"
