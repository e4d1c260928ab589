"""Runs the slow steps of a diagnosis in order, the cheap and telling ones first."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from trainer.catalog.cases import Cases
from trainer.catalog.teaching import pitfalls
from trainer.diagnosis.evidence.behaviour import Match, matching_mistake
from trainer.diagnosis.evidence.markers import marker_in_the_input
from trainer.diagnosis.evidence.properties import shared_by_failures
from trainer.diagnosis.evidence.ranking import ranked
from trainer.diagnosis.evidence.shrinking import smallest_failure
from trainer.diagnosis.evidence.survey import SurveyedCase, small_cases, survey
from trainer.diagnosis.evidence.symptoms import describe_failure, symptoms
from trainer.diagnosis.findings import Diagnosis
from trainer.diagnosis.repair.code import read_code
from trainer.diagnosis.repair.conclusion import concluded
from trainer.diagnosis.repair.search import RepairSearch
from trainer.diagnosis.repair.trials import Trials
from trainer.diagnosis.running.quick_runs import QuickRunner, is_unfinished, steps_of
from trainer.diagnosis.slowness.endless import endless_loop
from trainer.diagnosis.slowness.timeouts import why_too_slow
from trainer.errors import ContentError
from trainer.grammar.languages import is_countable
from trainer.judge.case import Case
from trainer.judge.hunt.hunting import hunt
from trainer.judge.source import Source
from trainer.judge.verdict import EXHAUSTED, Status, Verdict
from trainer.syntax.parsed_code import ParsedCode

_LARGEST_SHRUNK, _MOST_STEPS = 400, 40_000
_UNREADABLE = "No repair was searched for: the code is too large, or has no function."
_UNCOUNTED = "No repair was searched for: the code cannot be made to count its steps."


class Investigation:
    """An Investigation runs failing code, and adds what it learns to the ranking.

    Each diagnosis that it reports is true, so whatever ends the run leaves what was found.
    """

    def __init__(
        self,
        quick: QuickRunner,
        verdict: Verdict,
        source: Source,
        report: Callable[[Diagnosis], object],
        diagnosis: Diagnosis,
    ) -> None:
        self._quick, self._runner, self._budget = quick, quick.runner, quick.budget
        self._verdict, self._failure = verdict, describe_failure(quick.runner.problem, verdict)
        self._source, self._report, self._diagnosis = source, report, diagnosis
        self._is_python, self._cases = source.language == "python", Cases(quick.runner.problem)
        self._small = small_cases(quick, quick.bank.cases)
        self._surveyed: list[SurveyedCase] = []
        self._match: Match | None = None

    def run(self) -> None:
        verdict, slow_on = self._verdict, None
        hunted = self._runner.answer([verdict.case.args]) if verdict.hunted and verdict.case else []
        first = [*self._quick.bank.cases, *hunted][verdict.passed]
        with self._budget.share(0.08 if self._is_python else 0.3):
            self._surveyed += survey(self._quick, self._source, self._small)
        failed: Case | None = first
        if verdict.status in EXHAUSTED and not (failed := self._small_failure(first)):
            slow_on = self._measure(first)
        elif verdict.case and not verdict.leaks_state:
            failed = (failed if verdict.status in EXHAUSTED else self._shrunk(first)) or first
            self._gather_evidence(failed)
        if self._quick.counts_steps:
            self._search(failed, slow_on)
        elif is_countable(self._source.language):
            self._update(summary=_UNCOUNTED)

    def _update(self, **fields: Any) -> None:
        self._diagnosis = replace(self._diagnosis, **fields)
        self._report(self._diagnosis)

    def _shrunk(self, case: Case) -> Case | None:
        result, found = self._verdict.case, None
        assert result
        if case.size > _LARGEST_SHRUNK and self._quick.counts_steps:
            # The hunt may know a far smaller one.
            caught = hunt(self._runner, self._quick.bank, self._source).caught
            if caught and caught[1].status not in EXHAUSTED:
                result, found = self._runner.result(*caught), caught[0]
        is_quick = self._quick.counts_steps and (found or case).size <= _LARGEST_SHRUNK
        share = 0.15 if is_quick else 0.4
        smaller = smallest_failure(self._quick, self._cases, self._source, result, share)
        return self._shown_alone(smaller or found)

    def _shown_alone(self, case: Case | None) -> Case | None:
        """Makes it the smallest input, unless it failed only through what earlier cases left."""
        result = case and self._runner.run_alone(self._source, case, self._quick.bank.limits)
        if not result or result.passed:
            return None
        self._update(smallest=result)
        return case

    def _small_failure(self, timed_out: Case) -> Case | None:
        """Returns a small case on which code that timed out never ends, or is wrong, if any."""
        assert self._verdict.case
        stuck = next((run.case for run in self._surveyed if is_unfinished(run.outcome)), timed_out)
        if self._quick.counts_steps and stuck.size <= _LARGEST_SHRUNK:
            result = replace(self._verdict.case, args=stuck.args)
            stuck = smallest_failure(self._quick, self._cases, self._source, result, 0.05) or stuck
            if found := endless_loop(self._quick, self._source, stuck):
                self._update(smallest=found[0], slowness=found[1])
                return stuck
        wrong = (run for run in self._surveyed if not (run.passed or is_unfinished(run.outcome)))
        return self._shown_alone(next((run.case for run in wrong), None))

    def _measure(self, failed: Case) -> Case | None:
        """Says why it is slow, and returns a small case on which a repair would save work."""
        self._surveyed = [run for run in self._surveyed if not is_unfinished(run.outcome)]
        slowness, telling = why_too_slow(self._quick, self._source, failed)
        slowing = (f for f in self._diagnosis.findings if "too-slow" in pitfalls()[f.id].shows_as)
        self._update(slowness=slowness, findings=tuple(slowing))
        if telling:
            return self._runner.answer([telling.args])[0]
        heaviest = max(self._surveyed, key=lambda run: steps_of(run.outcome), default=None)
        return heaviest.case if heaviest else None

    def _gather_evidence(self, failed: Case) -> None:
        finished = [run for run in self._surveyed if not is_unfinished(run.outcome)]
        findings = self._diagnosis.findings
        # An answer of one row cannot show that rows are aliased, but a later case can.
        if not self._is_python and any(run.outcome.aliased and not run.passed for run in finished):
            shown = tuple(dict.fromkeys(("aliased-rows", *self._failure.symptoms)))
            findings = ranked(ParsedCode(""), replace(self._failure, symptoms=shown))
        with self._budget.share(0.1), suppress(ContentError):
            marker = marker_in_the_input(self._quick, self._cases, self._source, failed.args)
            self._match = marker or matching_mistake(self._quick, self._source, finished)
        if self._match:
            found = self._match.finding
            same = next((f for f in findings if f.id == found.id and f.line), found)
            found = replace(found, line=same.line, line_hint=same.line_hint)
            findings = (found, *(finding for finding in findings if finding.id != found.id))
        self._update(findings=findings, shared=shared_by_failures(self._cases.properties, finished))

    def _search(self, failed: Case | None, slow_on: Case | None) -> None:
        code, failure, surveyed = read_code(self._source), self._failure, self._surveyed
        if failed:
            [outcome] = self._quick.outcomes(self._source, [failed], _MOST_STEPS)
            others = (run for run in surveyed if run.case.data != failed.data)
            surveyed = [SurveyedCase(failed, outcome, False), *others]
        if not (code.functions or self._verdict.status is Status.COMPILE_ERROR) or not surveyed:
            self._update(summary=_UNREADABLE if surveyed else "")
            return
        if (smallest := self._diagnosis.smallest) and smallest is not self._verdict.case:
            verdict = replace(failure.verdict, status=smallest.status, case=smallest)
            also = symptoms(replace(verdict, crash=smallest.crash))
            failure = replace(failure, symptoms=tuple(dict.fromkeys((*failure.symptoms, *also))))
        listed = [name for name in failure.problem.pitfalls if name in pitfalls()]
        order = list(
            dict.fromkeys([*(f.id for f in self._diagnosis.findings if f.id in listed), *listed])
        )
        trials = Trials(self._quick, code, self._small, surveyed, slow_on)
        search = RepairSearch(code, failure, order, trials, self._quick)
        with self._budget.share(1 if failed else 0.6):
            search.run()
        if search.tried or not self._budget.is_set():
            with self._budget.overtime():
                self._report(concluded(self._diagnosis, code, trials, search, self._match))
