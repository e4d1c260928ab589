"""This module runs code on cases in any language, and says how each case went."""

import marshal
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from threading import Event
from typing import TYPE_CHECKING, Any, Self

from trainer.catalog.problem import Args, Problem
from trainer.errors import ContentError
from trainer.judge.case import Case, Limits, unanswered
from trainer.judge.compare import Comparison
from trainer.judge.harness.answers import abridged
from trainer.judge.languages.language import Outcome, RunRequest, Unloadable
from trainer.judge.languages.registry import language
from trainer.judge.sandbox import Sandbox
from trainer.judge.source import Source
from trainer.judge.verdict import CaseResult, Status
from trainer.judge.watchdog import watch_own_code

if TYPE_CHECKING:
    from trainer.catalog.reference import Approach

_REFERENCE_LIMITS = Limits(case=10.0, bank=60.0)


class Runner:
    """A runner runs solutions of one problem, and keeps one child process warm for all its runs.

    It is not for several threads at once. Setting `cancel` makes any call raise Cancelled.
    """

    def __init__(self, problem: Problem, cancel: Event | None = None) -> None:
        watch_own_code(problem)
        self.problem = problem
        self.comparison = Comparison(problem)
        self._sandbox = Sandbox(cancel)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._sandbox.close()

    def run(
        self,
        source: Source,
        cases: Sequence[Case],
        limits: Limits,
        *,
        prints: bool = False,
        probe: tuple[str, Any] | None = None,
        variants: Sequence[str] = (),
        batch: int = 1,
    ) -> Generator[Outcome, None, None]:
        """Yields an outcome for each case in turn, up to one that ends the process.

        Starting another run ends this one. `probe` names one of `harness.probes`, with its
        options. `variants` holds a Python text for each case, to run in place of `source`: a way
        to discard many edits without a fork each. `RunRequest` explains `batch`. Raises Unloadable
        if `source` does not load.
        """
        run = RunRequest(
            self.problem.signature, source.text, cases, limits, prints, probe, variants, batch
        )
        return language(source.language).run(self._sandbox, run)

    def each_outcome(
        self,
        source: Source,
        cases: Sequence[Case],
        limits: Limits,
        *,
        probe: tuple[str, Any] | None = None,
        variants: Sequence[str] = (),
        batch: int = 1,
    ) -> Iterator[Outcome]:
        """Like `run`, but goes on in a new process after a case that ends one.

        The rest of that case's batch gets the same outcome.
        """
        done = 0
        while done < len(cases):
            rest = cases[done:]
            run = self.run(source, rest, limits, probe=probe, variants=variants[done:], batch=batch)
            with closing(run) as outcomes:
                for outcome in outcomes:
                    done += 1
                    yield outcome
            while done % batch and done < len(cases):
                done += 1
                yield outcome

    def passes(self, case: Case, outcome: Outcome) -> bool:
        return outcome.answered and self.comparison.objection(case, outcome.answer) is None

    def first_failure(self, source: Source, cases: Sequence[Case], limits: Limits) -> int | None:
        """Returns the index of the first case that fails, or 0 for code that does not load."""
        try:
            with closing(self.run(source, cases, limits)) as outcomes:
                for index, (case, outcome) in enumerate(zip(cases, outcomes, strict=True)):
                    if not self.passes(case, outcome):
                        return index
        except Unloadable:
            return 0
        return None

    def answer(self, inputs: Sequence[Args]) -> list[Case]:
        """Makes cases from inputs within the problem's limits, with the reference's answers."""
        from trainer.catalog.reference import load_reference

        cases = [unanswered(args) for args in inputs]
        outcomes = list(self.run_reference(load_reference(self.problem).approaches[0], cases))
        return [
            self.comparison.answered(case, outcome.answer, compact=False)
            for case, outcome in zip(cases, outcomes, strict=True)
        ]

    def run_reference(self, approach: "Approach", cases: Sequence[Case]) -> Iterator[Outcome]:
        """Runs an approach, and raises ContentError where a learner's code would get a verdict."""
        path = self.problem.reference_folder / f"{approach.name}.py"
        try:
            for case, outcome in zip(
                cases, self.run(Source(approach.source), cases, _REFERENCE_LIMITS)
            ):
                if not outcome.answered:
                    reason = outcome.crash or outcome.message
                    raise ContentError(f"{path}: fails on {case.args!r:.300}: {reason}")
                yield outcome
        except Unloadable as error:
            raise ContentError(f"{path}: {error.crash}") from None

    def result(self, case: Case, outcome: Outcome) -> CaseResult:
        """Compares an outcome and adds all there is to show. It may run the reference to do so."""
        args, status, message, difference = case.args, outcome.status, outcome.message, None
        if case.digested:
            [case] = self.answer([args])
        expected, got = marshal.loads(case.answer), marshal.loads(outcome.answer)
        if outcome.answered:
            objection = self.comparison.objection(case, outcome.answer)
            if objection is not None:
                status, got = Status.WRONG_ANSWER, abridged(got, len(outcome.answer))
                # A number too long to print is now a string, and no longer sorts among numbers.
                if got == marshal.loads(outcome.answer):
                    message = objection or self.comparison.remark(args, expected, got)
                    difference = self.comparison.difference(expected, got)
        return CaseResult(
            status=status,
            args=args,
            expected=expected,
            got=got,
            message=message,
            difference=difference,
            crash=outcome.crash,
            aliased=outcome.aliased,
            printed=outcome.printed,
            seconds=outcome.seconds,
            idle=outcome.idle,
        )

    def run_alone(self, source: Source, case: Case, limits: Limits) -> CaseResult:
        """Runs one case in a fresh process, and captures its prints."""
        try:
            [outcome] = self.run(source, [case], limits, prints=True)
        except Unloadable as error:
            outcome = Outcome(error.status, crash=error.crash, printed=error.printed)
        return self.result(case, outcome)
