"""Aligns code with those of the problem's right programs that it is most like."""

import ast
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from trainer.catalog.problem import Problem
from trainer.catalog.reference import load_reference
from trainer.diagnosis.running.budget import PER_PROCESS
from trainer.diagnosis.running.quick_runs import QuickRunner
from trainer.diagnosis.suppression import suppress_unless_debugging
from trainer.judge.case import Case
from trainer.observe.divergence import traced
from trainer.splices import Splice, apply_splices
from trainer.syntax.alignment.differences import Alignment
from trainer.syntax.alignment.variables import Program, in_learners_names, likeness
from trainer.syntax.parsed_code import ParsedCode

_MOST_ALIGNED, _LEAST_LIKENESS = 3, 0.2
_MOST_EVENTS = 250
_WORK_PER_NODE = 50


def right_programs(problem: Problem) -> list[str]:
    """Returns the accepted approaches that keep the problem's points, then the alternatives."""
    reference = load_reference(problem)
    approaches = (each.source for each in reference.accepted if not each.misses_the_point)
    return [*approaches, *reference.alternatives.values()]


class Aligner:
    """An Aligner chooses references for the first program that it is given, and keeps to them."""

    def __init__(self, quick: QuickRunner, cases: Sequence[Case]) -> None:
        self._quick, self._cases = quick, cases
        self._first: Program | None = None

    def alignments(self, code: ParsedCode) -> list[Alignment]:
        """Returns the most alike first."""
        self._first = self._first or self._traced(code)
        mine, found = Program(code, self._first.values), []
        for theirs in self._chosen[: _MOST_ALIGNED - (code is not self._first.code)]:
            self._quick.budget.spend(_WORK_PER_NODE * (len(code.nodes) + len(theirs.code.nodes)))
            with suppress_unless_debugging():
                found.append(Alignment(code, in_learners_names(mine, theirs)))
        return sorted(found, key=lambda alignment: -alignment.likeness)

    @cached_property
    def _chosen(self) -> list[Program]:
        assert self._first
        codes = map(_plain, right_programs(self._quick.runner.problem))
        scores = {code: likeness(self._first.code, code) for code in codes}
        alike = sorted((c for c in scores if scores[c] > _LEAST_LIKENESS), key=lambda c: -scores[c])
        return list(map(self._traced, alike[:_MOST_ALIGNED]))

    def _traced(self, code: ParsedCode) -> Program:
        values = defaultdict(set)
        self._quick.budget.spend(3 * PER_PROCESS)
        runs = traced(self._quick.runner, code, self._cases, _MOST_EVENTS)
        for number, events in enumerate(runs):
            for name, text in (pair for event in events for pair in event.variables.items()):
                values[name].add((number, text))
        return Program(code, values)


def _plain(text: str) -> ParsedCode:
    """Takes the comments and the variables' annotations out of a reference."""
    code = ParsedCode(re.sub(r"(?m)  # .*|^ *# .*\n", "", text))
    annotated = (s for s in code.every(ast.AnnAssign) if s.value)
    cuts = (Splice(code.span(s.target)[1], code.span(s.annotation)[1], "") for s in annotated)
    return ParsedCode(apply_splices(code.text, cuts) or code.text)
