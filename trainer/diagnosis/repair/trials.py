"""Tries edited programs: discards them cheaply on a few cases, and proves them on the bank."""

import marshal
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from typing import Any

from trainer.catalog.reference import load_reference
from trainer.diagnosis.evidence.survey import SurveyedCase
from trainer.diagnosis.running.deadline import Deadline
from trainer.diagnosis.running.quick_runs import (
    QUICK_LIMITS,
    each_outcome,
    with_low_recursion_limit,
)
from trainer.judge.bank import Bank
from trainer.judge.case import Case, Limits
from trainer.judge.languages.language import Outcome, Unloadable
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.judge.verdict import EXHAUSTED

_LEAST_SECONDS = 0.012
"""The kernel's timer ticks too coarsely for less."""
_TIME_FACTOR = 5
_TINY_SECONDS, _TINY_LINES = 0.0002, 10_000
_CLEARLY_FASTER = 0.6
"""Of the limits: code that only just missed them could otherwise pass by luck, with any edit."""
_COSTLY_SECONDS = 0.04
_SMALL_SHARE = 0.5
_SMALL_SIZE = 400
_FAILING_CASES, _PASSING_CASES, _WORK_CASES = 6, 3, 4
_MOST_LINES = 20_000


class RepairTester:
    """A RepairTester runs edited programs, and remembers the cases that have rejected one."""

    def __init__(
        self,
        runner: Runner,
        bank: Bank,
        source: Source,
        failed: SurveyedCase,
        surveyed: Sequence[SurveyedCase],
        deadline: Deadline,
    ) -> None:
        self._deadline = deadline
        self._runner, self._bank, self._source = runner, bank, source
        approaches = [
            a for a in load_reference(runner.problem).approaches if a.name in bank.timings
        ]
        approaches.sort(key=lambda approach: -bank.timings[approach.name][1])
        self._references = [approach.source for approach in approaches]
        self._seconds: dict[bytes, float] = {}
        self._own_seconds = {s.case.data: s.outcome.seconds for s in surveyed if s.outcome.answered}
        failing = [s for s in surveyed if not s.passed and s.case.data != failed.case.data]
        passing = [run for run in surveyed if run.passed]
        self.scoring_cases = [
            failed,
            *_spread(failing, _FAILING_CASES),
            *_spread(passing, _PASSING_CASES),
        ]
        """A few small cases on which to tell whether an edit that fails is a step forward."""
        self._measure([run.case for run in self.scoring_cases])
        self._was_slow = is_slow = failed.outcome.status in EXHAUSTED
        self._limits = bank.limits.times(_CLEARLY_FASTER if is_slow else 1)
        self.is_costly = is_slow and (
            self._allowance(failed.case) > _COSTLY_SECONDS
            or self._passes(source.text, failed.case, False)  # the cases' total time ran out
        )
        """Each edit that leaves the code slow takes long to discard."""
        self._costly_case = failed.case if self.is_costly else None
        if self.is_costly:
            del self.scoring_cases[0]
        self.scoring_cases.sort(key=lambda s: (s.passed, self._allowance(s.case) // _LEAST_SECONDS))
        self._counterexamples = [run.case for run in self.scoring_cases]
        self._heaviest = sorted(passing, key=lambda run: -run.outcome.seconds)

    def outcomes(self, texts: Sequence[str], case: Case, extra_time: bool = False) -> list[Outcome]:
        seconds = min(self._allowance(case) * (4 if extra_time else 1), self._bank.limits.case)
        cases, limits = (
            [with_low_recursion_limit(case)] * len(texts),
            Limits(seconds, QUICK_LIMITS.bank),
        )
        # On a tiny case, counting lines ends an endless loop sooner than the timer does.
        is_tiny = seconds < _LEAST_SECONDS + _TIME_FACTOR * _TINY_SECONDS
        probe = ("steps", _TINY_LINES) if is_tiny else None
        runner, source = self._runner, self._source
        return list(each_outcome(runner, source, cases, limits, variants=texts, probe=probe))

    def proven(self, texts: Sequence[str], extra_time: bool = False) -> Iterator[str]:
        """Yields the texts that pass the whole bank under the normal limits, in the given order."""
        alive, known = list(texts), 0
        while alive:
            for case in self._counterexamples[known:]:
                outcomes = self.outcomes(alive, case, extra_time)
                alive = [t for t, o in zip(alive, outcomes) if self._runner.passes(case, o)]
            known = len(self._counterexamples)
            if alive and self.proves(text := alive.pop(0), extra_time):
                yield text

    def proves(self, text: str, extra_time: bool = True) -> bool:
        """Says whether it passes the bank. A case that it fails is tried first on later edits."""
        cases, limits = self._bank.cases, self._limits
        if self._costly_case and not self._passes(text, self._costly_case, extra_time):
            return False
        failure = self._first_failure(
            text, Limits(min(QUICK_LIMITS.case, limits.case), limits.bank)
        )
        if failure and failure[1] in EXHAUSTED:
            # All but the large cases pass, which is too promising to give up for a share of time.
            is_large = not self._was_slow and failure[0] >= _SMALL_SHARE * len(cases)
            with self._deadline.overtime() if is_large else nullcontext():
                case = cases[failure[0]]
                if (is_large and case.digested) or self._passes(text, case, True):
                    failure = self._first_failure(text, limits)
        if failure and cases[failure[0]] not in self._counterexamples:
            self._counterexamples.append(cases[failure[0]])
        return failure is None

    def closeness(self, case: Case, outcome: Outcome) -> float:
        """Scores an outcome: 1 if it is right, 0 for no answer, or else by how much is right."""
        if not outcome.answered:
            return 0.0
        if self._runner.passes(case, outcome):
            return 1.0
        if case.digested:
            return 0.1
        return 0.1 + 0.5 * _similarity(marshal.loads(case.answer), marshal.loads(outcome.answer))

    def lines_run(self, texts: Sequence[str]) -> list[int]:
        """Counts the lines that each runs on the heaviest small cases that the code passes."""
        cases = [s.case for s in self._heaviest[:_WORK_CASES]]
        outcomes = each_outcome(
            self._runner,
            self._source,
            cases * len(texts),
            QUICK_LIMITS,
            variants=[text for text in texts for _ in cases],
            probe=("coverage", _MOST_LINES),
        )
        counts = [sum((outcome.observed or {0: _MOST_LINES}).values()) for outcome in outcomes]
        return [sum(counts[i * len(cases) : (i + 1) * len(cases)]) for i in range(len(texts))]

    def surviving(self, texts: Sequence[str]) -> list[str]:
        alive = list(texts)
        for run in self.scoring_cases:
            outcomes = self.outcomes(alive, run.case)
            alive = [t for t, o in zip(alive, outcomes) if self._runner.passes(run.case, o)]
        return alive

    def _passes(self, text: str, case: Case, extra_time: bool) -> bool:
        return self._runner.passes(case, self.outcomes([text], case, extra_time)[0])

    def _first_failure(self, text: str, limits: Limits) -> tuple[int, object] | None:
        cases = self._bank.cases
        try:
            for index, outcome in enumerate(self._runner.run(Source(text), cases, limits)):
                if not self._runner.passes(cases[index], outcome):
                    return index, outcome.status
        except Unloadable as error:
            return 0, error.status
        return None

    def _allowance(self, case: Case) -> float:
        self._measure([case])
        longest = max(self._seconds[case.data], self._own_seconds.get(case.data, 0))
        return _LEAST_SECONDS + _TIME_FACTOR * longest

    def _measure(self, cases: Sequence[Case]) -> None:
        """Times the references: all on a small case, and on a large one only the slowest."""
        fresh = [case for case in cases if case.data not in self._seconds]
        runs = [
            (text, case)
            for place, text in enumerate(self._references)
            for case in fresh
            if not place or (case.size <= _SMALL_SIZE and not case.digested)
        ]
        outcomes = each_outcome(
            self._runner,
            Source(self._references[0]),
            [case for _, case in runs],
            self._bank.limits,
            variants=[text for text, _ in runs],
        )
        for outcome, (_, case) in zip(outcomes, runs):
            self._seconds[case.data] = max(self._seconds.get(case.data, 0), outcome.seconds)


def _spread(surveyed: list[SurveyedCase], count: int) -> list[SurveyedCase]:
    """Picks evenly from the smaller half, where runs are quick but not all trivial."""
    small = surveyed[: max(count, len(surveyed) // 2)]
    return small[:: -max(1, len(small) // count)][:count][::-1]


def _similarity(expected: Any, got: Any) -> float:
    if type(expected) in (int, float) and type(got) in (int, float):
        return float(1 / (1 + min(abs(expected - got), 10**9)))
    if type(expected) is type(got) and isinstance(expected, list | str):
        wanted, found = (
            Counter(repr(sorted(map(repr, item)) if type(item) is list else item) for item in items)
            for items in (expected, got)
        )
        overlap = (wanted & found).total() / max(1, (wanted | found).total())
        lengths = min(len(expected), len(got)) / max(1, len(expected), len(got))
        return (3 * overlap + lengths) / 4
    return 0.0
