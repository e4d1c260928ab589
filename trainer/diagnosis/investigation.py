"""Runs the slow steps of a diagnosis in order: survey, shrink, and search for a repair."""

from contextlib import suppress
from dataclasses import replace
from threading import Event
from typing import Any

from trainer.catalog.cases import Cases
from trainer.catalog.problem import Problem
from trainer.catalog.teaching import pitfalls
from trainer.diagnosis.evidence.fault_localisation import suspiciousness_by_line
from trainer.diagnosis.evidence.properties import shared_by_failures
from trainer.diagnosis.evidence.ranking import checklist_entry, ranked
from trainer.diagnosis.evidence.survey import SurveyedCase, survey
from trainer.diagnosis.evidence.symptoms import describe_failure, symptoms
from trainer.diagnosis.findings import Diagnosis
from trainer.diagnosis.repair.proof import proven_findings
from trainer.diagnosis.repair.search import RepairSearch
from trainer.diagnosis.repair.trials import RepairTester
from trainer.diagnosis.running.deadline import Deadline
from trainer.diagnosis.shrink.shrinking import smaller_failures
from trainer.errors import ContentError
from trainer.judge.bank import Bank, load_bank
from trainer.judge.case import Case, pack
from trainer.judge.languages.language import Outcome
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.judge.verdict import EXHAUSTED, CaseResult, Status, Verdict
from trainer.syntax.parsed_code import ParsedCode

_OUT_OF_TIME = "Time ran out before any repair could be tried, so nothing is proven."
_USABLE = 0.95
"""The rest of the time is for ending the child and writing up."""
_COUNTS = {1: "one change", 2: "two changes", 3: "three changes"}


class Investigation:
    """An Investigation runs failing code, and adds what it learns to the ranking.

    `diagnosis` is true at every moment, so whatever ends the run leaves what was found.
    """

    def __init__(
        self,
        problem: Problem,
        verdict: Verdict,
        case: CaseResult,
        source: Source,
        ranking: Diagnosis,
    ) -> None:
        self._failure = describe_failure(problem, verdict)
        self._case, self._source = case, source
        self.diagnosis = replace(ranking, smallest=case, summary=_OUT_OF_TIME)

    def run(self, seconds: float, cancel: Event | None) -> None:
        deadline = Deadline(_USABLE * seconds, cancel)
        with Runner(self._failure.problem, deadline) as runner, deadline.share(1):
            bank = load_bank(runner.problem, deadline)
            verdict = self._failure.verdict
            failed = (
                runner.answer([self._case.args])[0]
                if verdict.hunted
                else bank.cases[verdict.passed]
            )
            surveyed: list[SurveyedCase] = []
            is_python = self._source.language == "python"
            if not self._failure.verdict.leaks_state:
                cases = Cases(runner.problem)
                with deadline.share(0.06 if is_python else 0.3):
                    for run in survey(runner, self._source, bank.cases):
                        surveyed.append(run)
                self._update(shared=shared_by_failures(cases.properties, surveyed))
                failed = (
                    self._shrink(runner, cases, bank, deadline, 0.1 if is_python else 0.5) or failed
                )
            if is_python:
                self._search(runner, bank, deadline, self._as_surveyed(failed), surveyed)
            else:
                self._rerank(surveyed)
                self._update(summary="Only Python is searched for a repair, so nothing is proven.")

    def _update(self, **fields: Any) -> None:
        self.diagnosis = replace(self.diagnosis, **fields)

    def _rerank(self, surveyed: list[SurveyedCase]) -> None:
        """Ranks again if a later case shows aliased rows, which an answer of one row cannot."""
        if any(run.outcome.aliased and not run.passed for run in surveyed):
            shown = tuple(dict.fromkeys(("aliased-rows", *self._failure.symptoms)))
            self._update(findings=ranked(ParsedCode(""), replace(self._failure, symptoms=shown)))

    def _shrink(
        self, runner: Runner, cases: Cases, bank: Bank, deadline: Deadline, share: float
    ) -> Case | None:
        """Returns a smaller failing case. A timeout depends on size, so it is not shrunk."""
        smallest = None
        if self._case.status not in EXHAUSTED:
            # A validator may admit an input that the reference cannot answer.
            with deadline.share(share), suppress(ContentError):
                for smaller in smaller_failures(runner, cases, self._source, self._case, deadline):
                    smallest = smaller
        if smallest:
            result = runner.run_alone(self._source, smallest, bank.limits)
            if not result.passed:  # it may have failed only through what earlier cases left
                self._update(smallest=result)
                return smallest
        return None

    def _as_surveyed(self, case: Case) -> SurveyedCase:
        result = self.diagnosis.smallest or self._case
        status = Status.ACCEPTED if result.returned else result.status
        return SurveyedCase(case, Outcome(status, pack(result.got), crash=result.crash), False)

    def _search(
        self,
        runner: Runner,
        bank: Bank,
        deadline: Deadline,
        failed: SurveyedCase,
        surveyed: list[SurveyedCase],
    ) -> None:
        code, failure = ParsedCode(self._source.text), self._failure
        if not code.functions:
            self._update(
                summary="No repair was searched for: the code is too large, or has no `def`."
            )
            return
        if (smallest := self.diagnosis.smallest) and smallest is not self._case:
            also = symptoms(replace(failure.verdict, case=smallest))
            failure = replace(failure, symptoms=tuple(dict.fromkeys((*failure.symptoms, *also))))
        search = RepairSearch(
            code,
            failure,
            [finding.id for finding in self.diagnosis.findings],
            suspiciousness_by_line(runner, self._source, [failed, *surveyed]),
            RepairTester(runner, bank, self._source, failed, surveyed, deadline),
            deadline,
        )
        with deadline.share(1):
            search.run()
        if not search.tried:
            return
        if not search.best or not (text := search.text(search.best)):
            tried = f"None of the {search.tried:,} small changes that were tried makes it pass"
            self._update(summary=f"{tried}, so nothing is proven. The fault may lie in the idea.")
            return
        seen = {finding.id: finding.evidence for finding in self.diagnosis.findings}
        proven = proven_findings(code, search.best, text)
        rest = [name for name in seen if name not in {finding.id for finding in proven}]
        changes = _COUNTS[len(search.best)]
        self._update(
            findings=(
                *(replace(finding, evidence=seen.get(finding.id, "")) for finding in proven),
                *(checklist_entry(pitfalls()[name]) for name in rest),
            ),
            summary=f"With {changes}, your code passes all {len(bank.cases)} cases.",
        )
