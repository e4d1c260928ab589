"""Measures a bank's strength: every small change to a reference must be caught, or be harmless."""

import marshal
from collections import Counter
from contextlib import closing
from functools import cached_property

from trainer.catalog.cases import Cases
from trainer.catalog.notation import format_value
from trainer.catalog.problem import Problem
from trainer.catalog.reference import Approach, load_reference
from trainer.checking.problem import Report
from trainer.errors import TrainerError
from trainer.judge.bank import Bank, load_bank
from trainer.judge.case import Case, Limits, pack
from trainer.judge.runner import Runner
from trainer.judge.source import Source

FRESH_FACTOR = 50
_TINY_SECONDS = 0.0003
_STUCK = Limits(case=0.06, bank=1.0)
"""200 times what the reference needs on a tiny case. Waiting out every endless loop takes hours."""
_BATCH = 3_000


def mutate_problem(problem: Problem) -> Report:
    """A hole is a mutant that passes the bank, yet is wrong on a fresh input."""
    from trainer.diagnosis.mutants import mutants

    counts = Counter[str](mutants=0, rejected=0, harmless=0, holes=0)
    faults = []
    try:
        with Runner(problem) as runner:
            trial = _Trial(runner, load_bank(problem))
            for approach in load_reference(problem).accepted:
                tiny = trial.tiny_cases(approach)
                for mutant in mutants(approach.source):
                    source = Source(mutant.source)
                    counts["mutants"] += 1
                    if trial.bank_rejects(source, tiny):
                        counts["rejected"] += 1
                    elif witness := trial.fresh_failure(source):
                        counts["holes"] += 1
                        faults.append(
                            f"{approach.name}.py, line {mutant.line}: {mutant.description}: passes "
                            f"the bank but fails on {format_value(witness.args, 300)}, where the "
                            f"answer is {format_value(marshal.loads(witness.answer), 80)}"
                        )
                    else:
                        counts["harmless"] += 1
    except TrainerError as error:
        faults.append(str(error))
    return Report(problem.slug, tuple(faults), describe_counts(counts), counts)


def describe_counts(counts: Counter[str]) -> str:
    return (
        f"{counts['mutants']:,} mutants: {counts['rejected']:,} rejected by the bank, "
        f"{counts['harmless']:,} not told apart by fresh inputs, {counts['holes']:,} holes"
    )


class _Trial:
    def __init__(self, runner: Runner, bank: Bank) -> None:
        self._runner, self._bank = runner, bank

    def tiny_cases(self, approach: Approach) -> list[Case]:
        cases = self._bank.cases
        with closing(self._runner.run(Source(approach.source), cases, self._bank.limits)) as runs:
            return [case for case, outcome in zip(cases, runs) if outcome.seconds < _TINY_SECONDS]

    def bank_rejects(self, source: Source, tiny: list[Case]) -> bool:
        # Most mutants die on the first few, so those go alone: a short job starts sooner.
        stages = ((tiny[:12], _STUCK), (tiny, _STUCK), (self._bank.cases, self._bank.limits))
        return any(
            self._runner.first_failure(source, cases, limits) is not None
            for cases, limits in stages
        )

    def fresh_failure(self, source: Source) -> Case | None:
        limits = self._bank.limits._replace(bank=FRESH_FACTOR * self._bank.limits.bank)
        for batch in self._fresh:
            if (index := self._runner.first_failure(source, batch, limits)) is not None:
                return batch[index]
        return None

    @cached_property
    def _fresh(self) -> list[list[Case]]:
        problem, known = self._runner.problem, {case.data for case in self._bank.cases}
        drawn = Cases(problem).random(f"{problem.slug} afresh", FRESH_FACTOR * len(known))
        inputs = sorted(
            (args for args in drawn if pack(args) not in known), key=lambda a: len(pack(a))
        )
        return [self._runner.answer(inputs[i : i + _BATCH]) for i in range(0, len(inputs), _BATCH)]
