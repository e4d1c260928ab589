"""Describes the failure that is being diagnosed."""

import ast
from dataclasses import dataclass

from trainer.catalog.problem import Problem
from trainer.catalog.signature import caseless
from trainer.judge.verdict import Verdict
from trainer.syntax.parsed_code import ParsedCode


@dataclass(frozen=True)
class Failure:
    """A Failure is a failed verdict with its problem and its symptoms. Every rule is given one."""

    problem: Problem
    verdict: Verdict
    symptoms: tuple[str, ...]

    def shows(self, *any_of: str) -> bool:
        """Says whether it has any of these symptoms, which are those of `teaching.SYMPTOMS`."""
        return any(symptom in self.symptoms for symptom in any_of)

    def entry(self, code: ParsedCode) -> ast.FunctionDef | None:
        """Returns the function that the judge calls first, however the learner spelled it."""
        wanted = {caseless(form.methods[0].name) for form in self.problem.signature.forms}
        return next((f for f in code.functions if caseless(f.name) in wanted), None)

    def inputs(self, code: ParsedCode) -> list[str]:
        """Returns the learner's names for the problem's parameters."""
        entry = self.entry(code)
        return code.parameters(entry) if entry else []

    @property
    def does_not_finish(self) -> bool:
        return self.shows("too-slow", "runaway-recursion")

    @property
    def crash_line(self) -> int | None:
        return self.verdict.crash.line if self.verdict.crash else None

    @property
    def crash_message(self) -> str:
        return self.verdict.crash.message if self.verdict.crash else ""
