"""Says why code that is right on the small cases runs out of time on a large one."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from trainer.catalog.cases import Cases
from trainer.catalog.inputs.mutation import leaves_of
from trainer.catalog.reference import load_reference
from trainer.diagnosis.findings import Slowness
from trainer.diagnosis.running.quick_runs import QuickRunner
from trainer.diagnosis.slowness.causes import cause
from trainer.diagnosis.slowness.comparison import (
    MORE_STEPS,
    MOST_VALUES,
    SLOW_STEPS,
    described,
    reference_curve,
    stated_target,
    times_more,
)
from trainer.judge.case import Case
from trainer.judge.source import Source
from trainer.observe.complexity import degree
from trainer.observe.growth import Curve, GrowthInputs, curve, growth_inputs
from trainer.observe.profile import profile

_FEW_STEPS, _FAILING_STEPS = 4_000, 400_000
_FEW_VALUES = 12
_WORK_OF_MEASURING = 400_000


class Measured(NamedTuple):
    """Measured holds what was found, and a small input that shows the wasted work, if any."""

    slowness: Slowness
    telling: Case | None


def why_too_slow(quick: QuickRunner, source: Source, failing: Case) -> Measured:
    runner = quick.runner
    approach = load_reference(runner.problem).approaches[0]
    unmeasured = Slowness("", approach.time, None, stated_target(runner.problem), "")
    if not quick.counts_steps:
        return Measured(unmeasured, None)
    quick.budget.spend(_WORK_OF_MEASURING)
    inputs = growth_inputs(runner.problem, _every_size, 4 * MOST_VALUES)
    yours = curve(runner, "", source, inputs, SLOW_STEPS)
    if yours.cut_off and yours.points:  # other kinds of input may cost more at first, and hide it
        inputs = _of_one_kind(inputs, yours)
        yours = curve(runner, "", source, inputs, SLOW_STEPS)
    theirs = reference_curve(runner, approach, inputs, yours)
    if times_more(yours, theirs) >= MORE_STEPS or (
        yours.points and yours.cut_off and not theirs.cut_off
    ):
        pairs = zip(yours.points, theirs.points, yours.hardest)
        telling = (c for (_, n), (_, m), c in pairs if n > max(_FEW_STEPS, MORE_STEPS * m))
        slowness = described(runner, source, approach, inputs, yours, theirs)
        return Measured(slowness, next(telling, yours.hardest[-1]))
    # The inputs of rising size are not of the kind that it is slow on.
    found = profile(runner, source, failing, _FAILING_STEPS)
    line, why = cause(source, found)
    if not yours.points and (by_value := _growth_by_value(quick, source)):
        unmeasured = replace(unmeasured, yours="O(M)", growth=f"{by_value} {unmeasured.growth}")
    why = why and f"{why} Counting stopped there, before the failing case had ended."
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
    points = curve(quick.runner, "", source, GrowthInputs("", by_size), SLOW_STEPS).points
    if len(points) < 3 or not 0.7 < degree([points[0], points[-1]]) < 1.3:
        return ""
    return "Its steps grow like O(M), where M is the largest number in the input."


def _every_size(cases: Cases) -> list[int]:
    return sorted({2, 3, 4, 5, 6, *(size for size in cases.growth_sizes if size <= MOST_VALUES)})
