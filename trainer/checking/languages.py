"""This module checks the references and the starters in one compiled language."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

from trainer.catalog.cases import Cases
from trainer.catalog.problem import Problem
from trainer.catalog.reference import load_reference
from trainer.errors import TrainerError
from trainer.judge.bank import FLOOR, MARGIN, load_bank
from trainer.judge.case import unanswered
from trainer.judge.judging import judge_with
from trainer.judge.languages.compiled.building import ProgramBuilder
from trainer.judge.languages.compiled.language import CompiledLanguage
from trainer.judge.languages.compiled.toolchain import MissingCompiler
from trainer.judge.languages.language import Unloadable
from trainer.judge.languages.registry import COMPILED, compiled_language
from trainer.judge.runner import Runner
from trainer.judge.sandbox import Sandbox
from trainer.judge.source import Source
from trainer.judge.verdict import Status

EVERYWHERE = ("java", "cpp", "javascript")
"""Every shipped problem has a reference in these."""
TRANSLATED_LIST = "backtracking-notes"
"""Each of its problems has one in Rust and in Kotlin too."""
_PLACEHOLDERS = ("not yet implemented", "An operation is not implemented.")


@dataclass(frozen=True)
class LanguageReport:
    """This is the result of checking some problems in one language. Reports can be added."""

    title: str
    references: int = 0
    starters: int = 0
    faults: tuple[str, ...] = ()
    skipped: str = ""

    def __add__(self, other: "LanguageReport") -> "LanguageReport":
        faults = tuple(dict.fromkeys(self.faults + other.faults))
        counts = self.references + other.references, self.starters + other.starters
        return LanguageReport(self.title, *counts, faults, self.skipped or other.skipped)

    @property
    def summary(self) -> str:
        """One line, to be shown always: it is what says that a language was skipped."""
        starters = f" and {self.starters} starters" * bool(self.starters)
        return f"{self.title}: {self.skipped or f'ran {self.references} references{starters}.'}"


def missing_references(problem: Problem) -> Iterator[str]:
    """Yields the names of the files that a shipped problem lacks."""
    for language in map(compiled_language, COMPILED):
        is_listed = TRANSLATED_LIST in problem.lists and language.id != "typescript"
        path = problem.reference_folder / f"solution{language.extension}"
        if (language.id in EVERYWHERE or is_listed) and not path.exists():
            yield path.name


def check_language(name: str, problems: Sequence[Problem], *, starters: bool) -> LanguageReport:
    """Checks the references, and the starters if asked to. Under CI, a skip is a fault."""
    language = compiled_language(name)
    try:
        language.toolchain()
        return _check(language, problems, starters)
    except MissingCompiler as error:
        faults = (str(error),) if os.environ.get("CI") == "true" else ()
        return LanguageReport(language.title, faults=faults, skipped=f"skipped. {error}")
    except TrainerError as error:
        fault = f"{language.title}: {error}"
        return LanguageReport(language.title, faults=(fault,), skipped="not checked.")


def _check(language: CompiledLanguage, problems: Sequence[Problem], sweep: bool) -> LanguageReport:
    usable = [problem for problem in problems if not language.why_unsupported(problem.signature)]
    file = f"solution{language.extension}"
    references = {
        problem: text
        for problem in usable
        if (text := load_reference(problem).translation(language.extension)) is not None
    }
    starters = [
        (problem, language.starter(form))
        for problem in usable
        for form in problem.signature.forms
        if sweep
    ]
    with closing(Sandbox()) as sandbox:
        ProgramBuilder(language, sandbox).build_ahead(
            (problem.signature, text) for problem, text in [*references.items(), *starters]
        )
    faults: list[str] = []
    for problem, text in references.items():
        found = _reference_faults(problem, Source(text, language.id))
        faults += (f"{problem.slug}: {file}: {fault}" for fault in found)
    for problem, text in starters:
        found = _starter_faults(problem, Source(text, language.id))
        faults += (f"{problem.slug}: the {language.title} starter: {fault}" for fault in found)
    return LanguageReport(language.title, len(references), len(starters), tuple(faults))


def _reference_faults(problem: Problem, source: Source) -> Iterator[str]:
    with Runner(problem) as runner:
        verdict = judge_with(runner, load_bank(problem), source)
    if not verdict.accepted:
        reason = verdict.crash or (verdict.case and f"{verdict.case.args!r:.200}")
        yield f"its verdict is {verdict.status}: {reason}"
    yield from (f"it misses a point: {point}" for point in verdict.missed_point)


def _starter_faults(problem: Problem, source: Source) -> Iterator[str]:
    """Checks that a starter compiles, takes the examples, and fails only by its empty body."""
    cases = [unanswered(args) for args in Cases(problem).examples()]
    try:
        with Runner(problem) as runner:
            outcomes = list(runner.run(source, cases, FLOOR.times(MARGIN)))
    except Unloadable as error:
        yield str(error.crash)
        return
    for outcome in outcomes:
        unwritten = outcome.crash and outcome.crash.message in _PLACEHOLDERS
        if outcome.status not in (Status.ACCEPTED, Status.WRONG_ANSWER) and not unwritten:
            yield f"{outcome.status}: {outcome.crash or outcome.message}"
