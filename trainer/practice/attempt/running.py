"""Runs code on the examples, the saved cases and the last failing case, and records nothing.

It does not import the store's models, which would take longer than the run.
"""

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from threading import Event

from trainer.catalog.cases import Cases
from trainer.catalog.notation import format_input
from trainer.catalog.problem import Args, Problem
from trainer.errors import InputError, TrainerError
from trainer.judge.judging import try_inputs
from trainer.judge.source import Source
from trainer.judge.verdict import CaseResult
from trainer.paths import database_path
from trainer.store.lookup import own_inputs_of

MAX_CASE_CHARS = 10_000
_PATIENCE_SECONDS = 1
"""A database that another program holds must not keep the examples from running."""


class CaseKind(StrEnum):
    """Says where an input of a run comes from."""

    EXAMPLE = "example"
    SAVED = "saved"
    LAST_FAILING = "last-failing"
    INPUT = "input"


@dataclass(frozen=True)
class RunCase:
    """Holds one input of a run, and what the learner knows it as."""

    kind: CaseKind
    name: str
    args: Args


@dataclass(frozen=True)
class Run:
    """Holds the inputs of a run and their results, which end early if code cannot go on."""

    source: Source
    cases: tuple[RunCase, ...]
    results: tuple[CaseResult, ...]
    remarks: tuple[str, ...] = ()
    """Why any saved case was left out."""

    @property
    def failure(self) -> CaseResult | None:
        return next((result for result in self.results if not result.passed), None)

    @property
    def passed(self) -> int:
        return sum(result.passed for result in self.results)

    @property
    def summary(self) -> str:
        examples = all(case.kind is CaseKind.EXAMPLE for case in self.cases)
        left = len(self.cases) - len(self.results)
        counts = f"{self.passed} of {len(self.cases)} {'examples' if examples else 'cases'} passed"
        return f"{counts}, {left} not run" if left else counts


def run_cases(problem: Problem, source: Source, cancel: Event | None = None) -> Run:
    """Runs each distinct input once. A saved case that the problem no longer allows is left out."""
    reader, remarks = Cases(problem), []
    try:
        saved, failing = own_inputs_of(database_path(), problem.slugs, _PATIENCE_SECONDS)
    except TrainerError as error:
        saved, failing, remarks = [], "", [f"{error} Only the examples were run."]
    cases = [
        RunCase(CaseKind.EXAMPLE, f"example {number}", args)
        for number, args in enumerate(reader.examples(), 1)
    ]
    own = [(CaseKind.SAVED, f"saved case {number}", text) for number, text in enumerate(saved, 1)]
    own += [(CaseKind.LAST_FAILING, "last failing case", failing)] if failing else []
    for kind, name, text in own:
        try:
            args = reader.parse(text)
        except InputError as error:
            remarks.append(f"Your {name} was left out. {error}")
            continue
        if all(args != case.args for case in cases):
            cases.append(RunCase(kind, name, args))
    results = try_inputs(problem, source, [case.args for case in cases], cancel)
    return Run(source, tuple(cases), tuple(results), tuple(remarks))


def last_failing_input(problem: Problem) -> Args | None:
    """Reads from the log the input that the open attempt last failed on, if there is one."""
    with suppress(TrainerError):
        if failing := own_inputs_of(database_path(), problem.slugs, _PATIENCE_SECONDS)[1]:
            return Cases(problem).parse(failing)
    return None


def run_input(problem: Problem, source: Source, args: Args, cancel: Event | None = None) -> Run:
    results = try_inputs(problem, source, [args], cancel)
    return Run(source, (RunCase(CaseKind.INPUT, "your input", args),), tuple(results))


def case_text(problem: Problem, args: Args) -> str:
    """Writes an input on one line, as the log keeps it. It is empty for one that is too long."""
    text = format_input(problem.signature, args).replace("\n", ", ")
    return text.encode(errors="backslashreplace").decode() if len(text) <= MAX_CASE_CHARS else ""
