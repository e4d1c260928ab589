"""Tries edited programs: scores them cheaply on a few cases, and proves them as the judge would."""

import marshal
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from typing import Any, NamedTuple

from trainer.diagnosis.evidence.survey import SmallCase, SurveyedCase, most_steps
from trainer.diagnosis.repair import plausibility
from trainer.diagnosis.repair.code import Code
from trainer.diagnosis.repair.trees import plausibility as tree_plausibility
from trainer.diagnosis.running.budget import PER_CHARACTER, PER_TIMEOUT
from trainer.diagnosis.running.quick_runs import QuickRunner, is_unfinished, steps_of
from trainer.judge.case import Case
from trainer.judge.hunt.hunting import hunt
from trainer.judge.languages.language import Outcome
from trainer.judge.points.missed import missed_points
from trainer.judge.source import Source
from trainer.judge.verdict import EXHAUSTED
from trainer.observe.counting import count_builtin_work

_FAILING_CASES, _PASSING_CASES, _FEWEST_CASES = 11, 6, 4
_AFFORDABLE_STEPS, _STEPS_PER_VALUE = 15_000, 40
_CLEARLY_FASTER = 0.6
"""Of the steps, and of the limits: code that only just missed those could pass by luck."""
_LARGEST_COUNTEREXAMPLE = 400
_WORK_OF_A_HUNT, _WORK_OF_THE_BANK = 120_000, 120_000


class Refusal(NamedTuple):
    """A Refusal says why a program is no repair. With neither field, no tutor would give it."""

    case: Case | None = None
    """A small case that it fails."""
    too_slow: bool = False


class Trials:
    """Trials runs edited programs, and remembers the cases that have refused one."""

    def __init__(
        self,
        quick: QuickRunner,
        code: Code,
        small: Sequence[SmallCase],
        surveyed: Sequence[SurveyedCase],
        slow_on: Case | None,
    ) -> None:
        """`surveyed` begins with the smallest failure. `slow_on` shows the work that is wasted."""
        self._quick, self.runner, self._bank, self._code = quick, quick.runner, quick.bank, code
        self._small, self._small_steps = [each.case for each in small], most_steps(small)
        self._is_python = code.language == "python"
        self._tutor: Any = plausibility if self._is_python else tree_plausibility
        failing = [run for run in surveyed if not run.passed]
        passing = [run for run in surveyed if run.passed]
        runs = [
            *failing[:1],
            *_spread(failing[1:], _FAILING_CASES),
            *_spread(passing, _PASSING_CASES),
        ]
        [right] = quick.table(
            [quick.reference.text], [r.case for r in runs], 10 * self._small_steps
        )
        allowed = {
            run.case: max(8 * steps_of(needed), 3 * steps_of(run.outcome) * run.outcome.answered)
            for run, needed in zip(runs, right)
        }
        if not self._is_python:  # its steps are cheap, and an overflow may need a large input
            allowed[runs[0].case] += _STEPS_PER_VALUE * runs[0].case.size
        most = max(_AFFORDABLE_STEPS, *sorted(allowed.values())[:_FEWEST_CASES])
        self.cases = [run.case for run in runs if run is runs[0] or allowed[run.case] <= most]
        """A few small cases on which to tell whether an edit that fails is a step forward."""
        self._steps = 300 + max(allowed[case] for case in self.cases)
        self._counterexamples: list[Case] = []
        self._slow_on, self._slow_steps = slow_on, 0
        if slow_on:
            self._slow_steps = self.work([code.text])[0]
        self._missed = (
            missed_points(self.runner, quick.bank, self._source(code.text))
            if code.nodes and self.runner.problem.points
            else ()
        )

    def _source(self, text: str) -> Source:
        return Source(text, self._code.language)

    def outcomes(self, texts: Sequence[str], cases: Sequence[Case]) -> list[list[Outcome]]:
        roomy = any(case in self._counterexamples for case in cases)
        steps = max(self._steps, self._small_steps // 4) if roomy else self._steps
        return self._quick.table(texts, cases, steps, self._code.language) if texts else []

    def closeness(self, case: Case, outcome: Outcome) -> float:
        """Gives 1 if an outcome is right, about 0 for no answer, or else how much is right."""
        if not outcome.answered:
            return 0.05 * (outcome.crash is None)
        if self.runner.passes(case, outcome):
            return 1.0
        if case.digested:
            return 0.1
        return 0.1 + 0.5 * _similarity(marshal.loads(case.answer), marshal.loads(outcome.answer))

    def passing(self, texts: Sequence[str]) -> list[str]:
        """Keeps those that pass the cases so far, and that waste less work if that is the fault."""
        alive = list(texts)
        for cases in (self.cases[:2], self.cases[2:], self._counterexamples):
            rows = zip(alive, self.outcomes(alive, cases)) if cases else ((t, []) for t in alive)
            alive = [text for text, row in rows if all(map(self.runner.passes, cases, row))]
        return self.faster(alive)

    def failing_case(self, text: str) -> Case | None:
        cases = [*self.cases, *self._counterexamples]
        [row] = self.outcomes([text], cases)
        return next((case for case, o in zip(cases, row) if not self.runner.passes(case, o)), None)

    @property
    def is_for_speed(self) -> bool:
        return self._slow_on is not None

    def steps_saved(self, before: str, after: str) -> tuple[int, int] | None:
        """Returns the steps of both on the case that shows the waste, if they are known."""
        if not self._slow_on or before != self._code.text:
            return None
        return self._slow_steps, self.work([after])[0]

    def faster(self, texts: list[str]) -> list[str]:
        if not self._slow_on or not texts:
            return texts
        most = _CLEARLY_FASTER * self._slow_steps
        return [text for text, steps in zip(texts, self.work(texts)) if steps < most]

    def work(self, texts: list[str]) -> list[int]:
        """Counts the steps on the case that shows the waste. A failure counts as no saving."""
        assert self._slow_on
        self._quick.budget.spend(4 * PER_CHARACTER * sum(map(len, texts)))
        most = int(_CLEARLY_FASTER * self._slow_steps) or 10 * self._small_steps
        texts = list(map(count_builtin_work, texts)) if self._is_python else texts
        rows = self._quick.table(texts, [self._slow_on], most, self._code.language)
        return [
            max(
                steps_of(outcome),
                0 if self.runner.passes(self._slow_on, outcome) else self._slow_steps,
            )
            for [outcome] in rows
        ]

    def refusal(self, text: str, was_slow: bool) -> Refusal | None:
        """Returns None for a proven repair. The cheap objections come first."""
        quick, source, after = self._quick, self._source(text), self._code.edited(text)
        if self._code.nodes and self._tutor.reads_oddly(self._code, after):
            return Refusal()
        for cases in filter(None, (self._counterexamples, self._small)):
            for case, outcome in zip(cases, quick.outcomes(source, cases, 4 * self._small_steps)):
                if not self.runner.passes(case, outcome):
                    return self._refuted_by(case)
        if not self._is_python and (rare := self._rare_failure(source)):
            return self._refuted_by(rare)
        quick.budget.check()
        with quick.budget.overtime():
            quick.budget.spend(_WORK_OF_A_HUNT + quick.budget.costs.of_a_build(text))
            if caught := hunt(self.runner, self._bank, source).caught:
                return self._refuted_by(caught[0])
            if self._code.nodes and self._is_idle(after):
                return Refusal()
            return self._on_the_bank(source, was_slow)

    def _rare_failure(self, source: Source) -> Case | None:
        """Tries more of the cases behind the switches, which is cheaper than the proof's build."""
        cases = [
            case
            for case in (*self._bank.cases, *self._bank.hunt[::4])
            if case.size <= _LARGEST_COUNTEREXAMPLE
        ]
        tried = zip(cases, self._quick.outcomes(source, cases, 4 * self._small_steps))
        return next(
            (c for c, o in tried if not (is_unfinished(o) or self.runner.passes(c, o))), None
        )

    def _is_idle(self, after: Code) -> bool:
        cases = [*self.cases, *self._counterexamples, *self._small, *self._bank.hunt[::20]]
        ran = [self._lines_run(code.text, cases) for code in (self._code, after)]
        if self._tutor.disables_code(self._code, after, *ran):
            rare = [
                *self._bank.hunt,
                *(c for c in self._bank.cases if c.size <= _LARGEST_COUNTEREXAMPLE),
            ]
            if self._tutor.disables_code(
                self._code, after, ran[0], ran[1] + self._lines_run(after.text, rare)
            ):
                return True
        shorter = self.passing(list(self._tutor.without_a_changed_statement(self._code, after)))
        limits = self._bank.limits
        return any(
            self.runner.first_failure(self._source(text), cases, limits) is None for text in shorter
        )

    def _lines_run(self, text: str, cases: Sequence[Case]) -> Counter[int]:
        counts = Counter[int]()
        for outcome in self._quick.outcomes(self._source(text), cases, self._steps, "coverage"):
            counts.update(outcome.observed or {})
        return counts

    def _on_the_bank(self, source: Source, was_slow: bool) -> Refusal | None:
        bank, runner = self._bank, self.runner
        self._quick.budget.spend(_WORK_OF_THE_BANK)
        limits = bank.limits.times(_CLEARLY_FASTER if was_slow else 1)
        with closing(runner.run(source, bank.cases, limits)) as outcomes:
            for case, outcome in zip(bank.cases, outcomes):
                if outcome.status in EXHAUSTED:
                    self._quick.budget.spend(8 * PER_TIMEOUT)
                    return Refusal(too_slow=True)
                if not runner.passes(case, outcome):
                    return self._refuted_by(case)
        missed = missed_points(runner, bank, source) if runner.problem.points else ()
        return Refusal() if set(missed) - set(self._missed) else None

    def _refuted_by(self, case: Case) -> Refusal:
        if case.size > _LARGEST_COUNTEREXAMPLE or case.digested:
            return Refusal()
        if case not in self._counterexamples:
            self._counterexamples.append(case)
        return Refusal(case)


def _spread(surveyed: Sequence[SurveyedCase], count: int) -> list[SurveyedCase]:
    """Picks evenly by size, in turn from the cases with the commonest answer and from the rest."""
    quick = surveyed[: max(count, 2 * len(surveyed) // 3)]
    commonest = Counter(run.case.answer for run in quick).most_common(1)
    groups = [
        [r for r in quick if (r.case.answer == commonest[0][0]) == it] for it in (False, True)
    ]
    shares = (count - min(count // 3, len(groups[1])), max(count // 3, count - len(groups[0])))
    picked = [g[:: max(1, len(g) // share)][:share] for g, share in zip(groups, shares)]
    return sorted([*picked[0], *picked[1]], key=lambda run: run.case.size)


def _similarity(expected: Any, got: Any) -> float:
    if type(expected) in (int, float) and type(got) in (int, float):
        return float(1 / (1 + min(abs(expected - got), 10**9)))
    if type(expected) is type(got) and isinstance(expected, list | str):
        wanted, found = (
            Counter(repr(sorted(map(repr, item)) if type(item) is list else item) for item in items)
            for items in (expected, got)
        )
        overlap = (wanted & found).total() / max(1, (wanted | found).total())
        in_place = sum(map(lambda a, b: a == b, expected, got)) / max(1, len(expected), len(got))
        lengths = min(len(expected), len(got)) / max(1, len(expected), len(got))
        return float((2 * overlap + in_place + lengths) / 4)
    return 0.0
