"""Judges the latest imported solution of each problem, and puts those that fail in the plan."""

import os
from collections.abc import Callable, Collection, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from threading import Event
from typing import TypeVar

from trainer.catalog.problem import Problem
from trainer.diagnosis.diagnose import diagnose
from trainer.diagnosis.findings import Diagnosis
from trainer.errors import Cancelled, TrainerError
from trainer.judge.judging import judge
from trainer.judge.verdict import EXHAUSTED, Status, Verdict
from trainer.practice.attempt.concealment import concealed
from trainer.practice.attempt.presenter import ShownDiagnosis, present
from trainer.practice.audit import accepted
from trainer.practice.audit.solutions import Solution, Unjudged, latest_solutions
from trainer.practice.learner import Learner
from trainer.practice.log.events import Audited
from trainer.schedule.grading import Hint

T = TypeVar("T")
R = TypeVar("R")
_MOST_AT_ONCE = 8
"""Each may take a gigabyte."""


@dataclass(frozen=True)
class Result:
    """Holds what the learner may see of one solution's audit."""

    solution: Solution
    status: Status
    missed_point: tuple[str, ...] = ()
    verdict: Verdict | None = None
    """It is set for a failure, unless the problem is concealed."""
    diagnosis: Diagnosis = field(default_factory=Diagnosis)
    planned: bool = False
    """It failed, and the problem has not been attempted here since."""

    @property
    def accepted(self) -> bool:
        return self.status is Status.ACCEPTED

    def shown(self, hint: Hint = Hint.NONE) -> ShownDiagnosis | None:
        return present(self.verdict, self.diagnosis, hint) if self.verdict else None


@dataclass(frozen=True)
class Report:
    """Holds an audit's results, in learning order."""

    results: tuple[Result, ...]
    unjudged: tuple[Unjudged, ...]
    left: int
    """How many solutions had no verdict yet when it was cancelled."""

    @property
    def failures(self) -> tuple[Result, ...]:
        return tuple(result for result in self.results if not result.accepted)


class Audit:
    """Runs one audit. The callbacks are called on the thread that calls `run`."""

    def __init__(
        self,
        learner: Learner,
        only: Collection[Problem] = (),
        on_progress: Callable[[int, int], object] = lambda done, total: None,
        on_result: Callable[[Result], object] = lambda result: None,
        cancel: Event | None = None,
        on_failure: Callable[[Result], object] = lambda result: None,
    ) -> None:
        """`on_result` gets each result once it is complete: a failure with its diagnosis.

        Diagnoses come last, so `on_failure` gets a failure before that, as soon as it is judged.
        """
        self._on_failure = on_failure
        self._learner, self._on_progress, self._on_result = learner, on_progress, on_result
        self._cancel = cancel or Event()
        found = list(latest_solutions(learner, only))
        self.solutions = [each for each in found if isinstance(each, Solution)]
        self._unjudged = [each for each in found if isinstance(each, Unjudged)]
        self._hidden = concealed(learner)
        self._results: dict[Solution, Result] = {}
        self._done = 0

    def run(self) -> Report:
        """Judges, logs and diagnoses. If it is cancelled, the verdicts so far stand."""
        with suppress(Cancelled):
            self._on_progress(0, len(self.solutions))
            doubtful = []
            with closing(self._in_parallel(self._judge, self.solutions)) as outcomes:
                for solution, outcome in outcomes:
                    if isinstance(outcome, Unjudged) or outcome.status in EXHAUSTED:
                        doubtful.append(solution)
                    else:
                        self._record(outcome)
            # Limits are in CPU time, but busy cores are slower ones: these run again, alone.
            for solution in doubtful:
                self._record(self._judge(solution))
            failures = [result for result in self._results.values() if result.verdict]
            with closing(self._in_parallel(self._diagnose, failures)) as diagnosed:
                for _, result in diagnosed:
                    self._finish(result)
        results = tuple(self._results[each] for each in self.solutions if each in self._results)
        left = len(self.solutions) - len(results) - sum(each.broke for each in self._unjudged)
        return Report(results, tuple(self._unjudged), left)

    def _judge(self, solution: Solution) -> Result | Unjudged:
        if self._cancel.is_set():
            raise Cancelled
        if (missed := accepted.recall(solution)) is not None:
            return Result(solution, Status.ACCEPTED, missed)
        try:
            verdict = judge(solution.problem, solution.source, self._cancel)
        except TrainerError as error:
            return Unjudged(solution.problem, solution.file, str(error), broke=True)
        if not verdict.accepted:
            return Result(solution, verdict.status, verdict=verdict)
        accepted.remember(solution, verdict.missed_point)
        return Result(solution, verdict.status, verdict.missed_point)

    def _diagnose(self, result: Result) -> Result:
        assert result.verdict
        problem, source = result.solution.problem, result.solution.source
        return replace(result, diagnosis=diagnose(problem, source, result.verdict, self._cancel))

    def _record(self, result: Result | Unjudged) -> None:
        if isinstance(result, Unjudged):
            self._unjudged.append(result)
            self._advance()
            return
        solution, log = result.solution, self._learner.log
        if result.status is not solution.audited:
            log.add(solution.problem.slug, Audited(solution.attempt, result.status))
        if not result.accepted:
            result = replace(result, planned=log.history(solution.problem.slug).failed_audit)
        if solution.problem in self._hidden:
            result = replace(result, verdict=None, missed_point=())
        self._results[solution] = result
        if result.verdict:
            self._on_failure(result)
        else:
            self._finish(result)

    def _finish(self, result: Result) -> None:
        self._results[result.solution] = result
        self._on_result(result)
        self._advance()

    def _advance(self) -> None:
        self._done += 1
        self._on_progress(self._done, len(self.solutions))

    def _in_parallel(
        self, work: Callable[[T], R], items: Iterable[T]
    ) -> Generator[tuple[T, R], None, None]:
        """Yields each item with its outcome. Threads will do, as the work is their children's."""
        pool = ThreadPoolExecutor(min(_MOST_AT_ONCE, os.cpu_count() or 1))
        try:
            futures = {pool.submit(work, item): item for item in items}
            for future in as_completed(futures):
                yield futures[future], future.result()
        except BaseException:
            self._cancel.set()
            raise
        finally:
            pool.shutdown(cancel_futures=True)
