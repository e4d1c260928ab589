"""Measures a bank's strength: every small change to a reference must be caught, or be harmless."""

import marshal
from collections import Counter
from collections.abc import Sequence

from trainer.catalog.cases import Cases
from trainer.catalog.notation import format_value
from trainer.catalog.problem import Problem
from trainer.catalog.reference import Approach, load_reference
from trainer.checking.mutants import mutants
from trainer.checking.problem import ProblemReport
from trainer.checking.screening import MutantResult, TimedCases, screen
from trainer.errors import ContentError, TrainerError
from trainer.judge.bank import Bank, load_bank
from trainer.judge.case import Case, pack
from trainer.judge.runner import Runner
from trainer.judge.source import Source

FRESH_FACTOR = 50
_SMALL_INPUT = 400


def mutate_problem(problem: Problem) -> ProblemReport:
    """Reports the bank's holes: the mutants that pass it, yet fail on a fresh input."""
    counts, faults = Counter[str](), []
    try:
        with Runner(problem) as runner:
            tester = _MutantTester(runner, load_bank(problem))
            for approach in load_reference(problem).accepted:
                changes = list(mutants(approach.source))
                results = tester.screen(approach, [mutant.source for mutant in changes])
                for mutant, result in zip(changes, results, strict=True):
                    outcome, exposing = tester.classify(Source(mutant.source), result)
                    counts[outcome] += 1
                    if exposing:
                        faults.append(
                            f"{approach.name}.py, line {mutant.line}: {mutant.description}: passes "
                            f"the bank but fails on {format_value(exposing.args, 300)}, where the "
                            f"answer is {format_value(marshal.loads(exposing.answer), 80)}"
                        )
    except TrainerError as error:
        faults.append(str(error))
    return ProblemReport(problem.slug, tuple(faults), describe_counts(counts), counts)


def describe_counts(counts: Counter[str]) -> str:
    return (
        f"{counts.total():,} mutants: {counts['rejected']:,} rejected, {counts['stuck']:,} stuck, "
        f"{counts['same']:,} not told apart, {counts['hole']:,} holes"
    )


class _MutantTester:
    """A _MutantTester runs mutants on a problem's bank, and on fresh inputs."""

    def __init__(self, runner: Runner, bank: Bank) -> None:
        self._runner, self._bank = runner, bank
        problem, known = runner.problem, {case.data for case in bank.cases}
        drawn = Cases(problem).mostly_small(f"{problem.slug} afresh", FRESH_FACTOR * len(known))
        inputs = [args for args in drawn if pack(args) not in known]
        self._fresh = sorted(runner.answer(inputs), key=lambda case: case.size)
        self._small = [c for c in bank.cases if c.size <= _SMALL_INPUT and not c.digested]

    def screen(self, approach: Approach, texts: list[str]) -> list[MutantResult]:
        # The few worst cases of a search take longer than all the others together.
        small = self._trials(approach, self._small)
        typical = sorted(seconds for _, _, seconds in small)[len(small) * 9 // 10] if small else 0
        quick = [trial for trial in small if trial[2] <= 5 * typical]
        fresh = self._trials(approach, self._fresh)
        unchanged, *results = screen(self._runner.problem, [approach.source, *texts], quick, fresh)
        if unchanged is not MutantResult.SAME:
            raise ContentError(
                f"{approach.name}.py: even unchanged, its result is {unchanged.name}"
            )
        return results

    def classify(self, source: Source, result: MutantResult) -> tuple[str, Case | None]:
        """Returns what became of a mutant, and for a hole the input that shows it."""
        if result is not MutantResult.SUSPECT:
            return {
                MutantResult.WRONG: "rejected",
                MutantResult.STUCK: "stuck",
                MutantResult.SAME: "same",
            }[result], None
        limits = self._bank.limits
        if self._runner.first_failure(source, self._bank.cases, limits) is not None:
            return "rejected", None
        limits = limits._replace(bank=FRESH_FACTOR * limits.bank)
        index = self._runner.first_failure(source, self._fresh, limits)
        return ("same", None) if index is None else ("hole", self._fresh[index])

    def _trials(self, approach: Approach, cases: Sequence[Case]) -> TimedCases:
        outcomes = list(self._runner.run_reference(approach, cases))
        return [(case, outcome.answer, outcome.seconds) for case, outcome in zip(cases, outcomes)]
