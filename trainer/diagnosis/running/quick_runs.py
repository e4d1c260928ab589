"""Runs code on many small cases under tight limits, and counts the work that this takes."""

from collections.abc import Iterator, Sequence

from trainer.catalog.reference import load_reference
from trainer.diagnosis.running import budget as cost
from trainer.diagnosis.running.budget import Budget
from trainer.judge.bank import load_bank
from trainer.judge.case import Case, Limits
from trainer.judge.languages.language import Outcome
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.judge.verdict import EXHAUSTED
from trainer.observe.counting import is_cut_off

_LIMITS = Limits(case=0.1, bank=60.0)
"""Running out of this time proves nothing. Python meets it only inside a built-in."""
_SECONDS_PER_STEP = 2e-6
_SPARE_DEPTH = 4_800
_BATCH = 20


class QuickRunner:
    """A QuickRunner ends a Python case by its count of steps, and any other by the clock."""

    def __init__(self, runner: Runner, budget: Budget) -> None:
        self.runner, self.budget = runner, budget
        self.bank = load_bank(runner.problem, budget)
        approaches = load_reference(runner.problem).approaches
        self.reference = Source(next(a.source for a in approaches if a.name == self.bank.slowest))
        """The accepted approach that takes the most steps, which sets the limits on others'."""

    def outcomes(
        self, source: Source, cases: Sequence[Case], most_steps: int, probe: str = "steps"
    ) -> Iterator[Outcome]:
        if source.language == "python":
            return self._run([source.text] * len(cases), cases, _BATCH, (probe, most_steps))
        return self._charged(self.runner.each_outcome(source, cases, _LIMITS))

    def table(
        self, texts: Sequence[str], cases: Sequence[Case], most_steps: int
    ) -> list[list[Outcome]]:
        """Returns a row of outcomes for each Python text, all from one process if it lasts."""
        variants, width = [text for text in texts for _ in cases], len(cases)
        flat = list(self._run(variants, [*cases] * len(texts), width, ("steps", most_steps)))
        return [flat[start : start + width] for start in range(0, len(flat), width)]

    def _run(
        self, variants: list[str], cases: Sequence[Case], batch: int, probe: tuple[str, int]
    ) -> Iterator[Outcome]:
        self.budget.check()
        self.budget.spend(cost.PER_CHARACTER * sum(map(len, set(variants))))
        # Still deep enough for the input, but a runaway recursion ends far sooner.
        shallow = {case: case._replace(depth=max(case.depth - _SPARE_DEPTH, 200)) for case in cases}
        limits = _LIMITS._replace(case=_LIMITS.case + batch * probe[1] * _SECONDS_PER_STEP / 4)
        outcomes = self.runner.each_outcome(
            self.reference,
            [shallow[case] for case in cases],
            limits,
            probe=probe,
            variants=variants,
            batch=batch,
        )
        return self._charged(outcomes)

    def _charged(self, outcomes: Iterator[Outcome]) -> Iterator[Outcome]:
        spend, previous = self.budget.spend, None
        spend(cost.PER_PROCESS)
        for outcome in outcomes:
            if outcome.status in EXHAUSTED and outcome is not previous:
                spend(cost.PER_TIMEOUT)
            spend(cost.PER_CASE + cost.PER_STEP * min(steps_of(outcome), 500_000))
            yield (previous := outcome)


def steps_of(outcome: Outcome) -> int:
    return outcome.observed if type(outcome.observed) is int else 0


def is_unfinished(outcome: Outcome) -> bool:
    return outcome.status in EXHAUSTED or is_cut_off(outcome)
