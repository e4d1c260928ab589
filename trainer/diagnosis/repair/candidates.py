"""Lists the edits of Python worth trying, in rounds, each with the pitfall that it proves."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from trainer.catalog.problem import SLIP
from trainer.catalog.reference import load_reference
from trainer.catalog.teaching import pitfalls, topics_of
from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.registry import rules_for
from trainer.diagnosis.pitfalls.rules import LabelRule, RepairScope
from trainer.diagnosis.repair.generic.edits import single_edits
from trainer.diagnosis.repair.generic.twins import twin_edits
from trainer.diagnosis.repair.idioms import Idioms
from trainer.diagnosis.repair.references import Aligner
from trainer.diagnosis.repair.rounds import MASKING_KINDS, CandidateEdit, Round
from trainer.diagnosis.running.budget import PER_EDIT, Budget
from trainer.diagnosis.suppression import suppress_unless_debugging
from trainer.splices import apply_splices
from trainer.syntax.alignment.differences import Alignment
from trainer.syntax.edits import Edit, EditKind
from trainer.syntax.parsed_code import ParsedCode

_RELOCATING = (EditKind.ORDER, EditKind.NESTING, EditKind.SCOPE, EditKind.MISSING)
_SMALL, _COMMON = 2, 3
_PER_ODDITY = 0.4


class Candidates:
    """Candidates makes the edits of one program, each kind when it is first asked for."""

    def __init__(
        self,
        code: ParsedCode,
        failure: Failure,
        order: list[str],
        scores: dict[int, float],
        aligner: Aligner,
        budget: Budget,
    ) -> None:
        """`order` holds the problem's pitfalls, and `scores` the suspiciousness of each line."""
        self.code, self._failure, self._order, self._scores = code, failure, order, scores
        self._aligner, self._budget = aligner, budget

    def of(self, round_: Round) -> list[CandidateEdit]:
        known = [c for c in self._known if c.edit.broad == (round_ is Round.BROAD)]
        if round_ is Round.PITFALLS:
            return known
        ranked = self._ranked(long_shots=True) if round_ is Round.LONG_SHOTS else []
        others = [candidate for candidate, its in (*self._general, *ranked) if its is round_]
        return [*known, *others] if round_ is Round.BROAD else others

    def finer_than(self, line: int) -> list[CandidateEdit]:
        """Returns the edits that would show a broad repair at this line to be hiding a slip."""
        return [
            candidate
            for candidate, _ in self._general
            if candidate.edit.kind not in MASKING_KINDS
            and isinstance(candidate.edit.node, ast.expr)
            if abs(candidate.edit.line - line) <= 2 and not candidate.edit.borrowed
        ]

    @cached_property
    def alignments(self) -> list[Alignment]:
        return self._aligner.alignments(self.code)

    @cached_property
    def _labels(self) -> dict[str, list[LabelRule]]:
        """Returns those of the problem's pitfalls, and of any other that has offered a repair."""
        names = (*self._order, *(candidate.pitfall for candidate in self._known))
        return {name: rules_for(pitfalls()[name]).labels for name in dict.fromkeys(names)}

    @cached_property
    def _is_about_sorting(self) -> bool:
        return "sort" in load_reference(self._failure.problem).approaches[0].source

    @cached_property
    def _known(self) -> list[CandidateEdit]:
        known = list(pitfall_repairs(self.code, self._failure, self._order))
        self._budget.spend(PER_EDIT * (len(known) + 3 * len(self.code.nodes)))
        return known

    @cached_property
    def _edits(self) -> list[Edit]:
        borrowed = list[Edit]()
        for alignment in self.alignments:
            with suppress_unless_debugging():
                borrowed += alignment.single_edits()
        singles = [e for e in (*single_edits(self.code), *borrowed) if self._may_be_tried(e)]
        self._budget.spend(PER_EDIT * len(singles))
        return [*singles, *twin_edits(self.code, singles)]

    @cached_property
    def _general(self) -> list[tuple[CandidateEdit, Round]]:
        return self._ranked(long_shots=False)

    def _ranked(self, *, long_shots: bool) -> list[tuple[CandidateEdit, Round]]:
        """Prefers a generic edit that a reference agrees with, and counts it as not borrowed."""
        code, edits = self.code, self._edits
        agreed = {_squeezed(code, edit) for edit in edits if edit.borrowed and edit.cost <= _COMMON}
        edits = [edit for edit in edits if (edit.cost - (edit.places > 1) > _COMMON) == long_shots]
        idioms, written = Idioms(self._failure.problem), set(code.lines)
        self._budget.spend(PER_EDIT * len(edits))
        ranked = []
        for edit in edits:
            candidate = self.labelled(edit)
            text = apply_splices(code.text, edit.splices) or code.text
            odder = idioms.added_oddness(written, set(text.split("\n")))
            odder = max(odder, 0) if edit.kind is EditKind.STRAY else odder
            cost = edit.cost + max(-1, min(_PER_ODDITY * odder, 1.4))
            cost -= 1.5 * (not edit.borrowed and text.replace(" ", "") in agreed)
            if long_shots:
                round_ = Round.LONG_SHOTS
            elif candidate.pitfall != SLIP and edit.cost <= _COMMON and edit.places == 1:
                cost, round_ = (
                    min(cost, 2) - 2,
                    Round.BROAD if candidate.edit.broad else Round.SMALL,
                )
            elif cost < _SMALL + 0.5 and edit.kind not in MASKING_KINDS and not edit.borrowed:
                round_ = Round.SMALL
            else:
                round_ = Round.COMMON if cost < _COMMON + 0.7 else Round.LONG_SHOTS
            ranked.append((cost + self._distance(edit), replace(candidate, cost=cost), round_))
        return [entry[1:] for entry in sorted(ranked, key=lambda entry: entry[0])]

    def labelled(self, edit: Edit) -> CandidateEdit:
        """Gives an edit the pitfall whose rule labels it. Any other is a slip."""
        for name, labels in self._labels.items():
            for label in labels:
                with suppress_unless_debugging():
                    if edit.kind in label.kinds and label.matches(self.code, edit, self._failure):
                        broad = edit.kind in MASKING_KINDS
                        return CandidateEdit(name, replace(edit, hint=label.hint, broad=broad))
        return CandidateEdit(SLIP, edit, edit.cost)

    def _may_be_tried(self, edit: Edit) -> bool:
        """Leaves out edits of lines that no failing case runs, and sorts that beg the question."""
        if "sort" in edit.new and "sort" not in self.code.text and not edit.borrowed:
            return self._is_about_sorting
        assert edit.node
        statement = self.code.statement_of(edit.node)
        ran = not self._scores or edit.line in self._scores or statement.lineno in self._scores
        outside = isinstance(statement, ast.FunctionDef) or not self.code.function_of(statement)
        return ran or outside or edit.kind in _RELOCATING

    def _distance(self, edit: Edit) -> float:
        """Returns a lower number for a line that is more suspicious."""
        at_the_crash = edit.line == self._failure.crash_line
        return 0.8 * (1 - self._scores.get(edit.line, 0)) - 0.5 * at_the_crash


def _squeezed(code: ParsedCode, edit: Edit) -> str:
    return (apply_splices(code.text, edit.splices) or "").replace(" ", "")


def pitfall_repairs(
    code: ParsedCode, failure: Failure, order: list[str]
) -> Iterator[CandidateEdit]:
    """Yields the repairs of the problem's pitfalls in the given order, then those of others."""
    known, topics = pitfalls(), topics_of(failure.problem)
    needed_scopes = dict.fromkeys(order, RepairScope.LISTED)
    for pitfall in sorted(known.values(), key=lambda pitfall: pitfall.topic not in topics):
        needed_scopes.setdefault(
            pitfall.id, RepairScope.TOPIC if pitfall.topic in topics else RepairScope.ALL
        )
    for name, needed in needed_scopes.items():
        for rule, scope in rules_for(known[name]).repairs:
            if scope >= needed:
                with suppress_unless_debugging():  # if one rule raises, another may still work
                    yield from (CandidateEdit(name, edit) for edit in rule(code, failure))
