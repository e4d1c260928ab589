"""Runs code on many small cases under tight limits, and counts the work that this takes."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from trainer.catalog.reference import load_reference
from trainer.diagnosis.running import budget as cost
from trainer.diagnosis.running.budget import Budget
from trainer.diagnosis.running.variants import Variants
from trainer.grammar.languages import is_countable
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
    """A QuickRunner ends a case by its count of steps, or by the clock where it cannot count."""

    def __init__(self, runner: Runner, budget: Budget, source: Source) -> None:
        """It runs Python, and the learner's `source` or edits of that."""
        self.runner, self.budget, self._source = runner, budget, source
        self.bank = load_bank(runner.problem, budget)
        approaches = load_reference(runner.problem).approaches
        self.reference = Source(next(a.source for a in approaches if a.name == self.bank.slowest))
        """The accepted approach that takes the most steps, which sets the limits on others'."""

    @cached_property
    def variants(self) -> Variants:
        return Variants(self.runner, self.budget, self._source)

    @cached_property
    def counts_steps(self) -> bool:
        language, first = self._source.language, self.bank.cases[0]
        return language == "python" or (is_countable(language) and self.variants.can_count(first))

    def outcomes(
        self, source: Source, cases: Sequence[Case], most_steps: int, probe: str = "steps"
    ) -> Iterator[Outcome]:
        texts = [source.text] * len(cases)
        if source.language == "python":
            return self._run(texts, cases, _BATCH, (probe, most_steps))
        if self.counts_steps:
            return self._run_variants(texts, cases, (probe, most_steps))
        return self._charged(self.runner.each_outcome(source, cases, _LIMITS), self.budget.costs)

    def table(
        self, texts: Sequence[str], cases: Sequence[Case], most_steps: int, language: str = "python"
    ) -> list[list[Outcome]]:
        """Returns a row of outcomes for each text, all from one process if it lasts."""
        variants, width = [text for text in texts for _ in cases], len(cases)
        every, probe = [*cases] * len(texts), ("steps", most_steps)
        if language == "python":
            flat = list(self._run(variants, every, width, probe))
        else:
            flat = list(self._run_variants(variants, every, probe))
        return [flat[start : start + width] for start in range(0, len(flat), width)]

    def _run_variants(
        self, texts: list[str], cases: Sequence[Case], probe: tuple[str, int]
    ) -> Iterator[Outcome]:
        self.budget.check()
        return self._charged(self.variants.run(texts, cases, probe), self.budget.costs)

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
        return self._charged(outcomes, cost.PYTHON)

    def _charged(self, outcomes: Iterator[Outcome], costs: cost.Costs) -> Iterator[Outcome]:
        spend, previous = self.budget.spend, None
        spend(costs.per_process)
        for outcome in outcomes:
            if outcome.status in EXHAUSTED and outcome is not previous:
                spend(cost.PER_TIMEOUT)
            spend(cost.PER_CASE + costs.per_step * min(steps_of(outcome), 500_000))
            yield (previous := outcome)


def steps_of(outcome: Outcome) -> int:
    return outcome.observed if type(outcome.observed) is int else 0


def is_unfinished(outcome: Outcome) -> bool:
    return outcome.status in EXHAUSTED or is_cut_off(outcome)
