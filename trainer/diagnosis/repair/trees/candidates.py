"""Lists the edits of a tree in the rounds of the search, and has them built all at once."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from trainer.catalog.problem import SLIP
from trainer.catalog.reference import load_reference
from trainer.catalog.teaching import pitfalls as known_pitfalls
from trainer.diagnosis.failure import Failure
from trainer.diagnosis.repair.idioms import Idioms
from trainer.diagnosis.repair.rounds import MASKING_KINDS, CandidateEdit, Round
from trainer.diagnosis.repair.trees import (
    borrowing,
    guards,
    operators,
    pitfalls,
    statements,
    values,
)
from trainer.diagnosis.repair.trees.editing import Editing
from trainer.diagnosis.running.budget import PER_EDIT
from trainer.diagnosis.running.quick_runs import QuickRunner
from trainer.diagnosis.suppression import suppress_unless_debugging
from trainer.grammar.tree import SyntaxTree
from trainer.judge.languages.registry import language
from trainer.splices import apply_splices
from trainer.syntax.edits import Edit

_SMALL, _COMMON = 2.4, 3.4
_PER_ODDITY = 0.3
_MOST_TWINS, _MOST_OWN_BUILDS = 4, 3


class TreeCandidates:
    """TreeCandidates makes the edits of one program. Only the learner's own may cost a build."""

    def __init__(
        self, code: SyntaxTree, failure: Failure, quick: QuickRunner, is_first: bool, few: bool
    ) -> None:
        """With `few`, only the pitfalls' edits are made, since each try is costly."""
        self.code, self._failure, self._quick = code, failure, quick
        self._is_first, self._few = is_first, few

    def of(self, round_: Round) -> list[CandidateEdit]:
        return self._rounds[round_]

    def finer_than(self, line: int) -> list[CandidateEdit]:
        later = (*self.of(Round.COMMON), *self.of(Round.LONG_SHOTS))
        near = (each for each in later if abs(each.edit.line - line) <= 2)
        return [each for each in near if not (each.edit.broad or each.edit.borrowed)]

    @cached_property
    def _rounds(self) -> dict[Round, list[CandidateEdit]]:
        texts: dict[str, CandidateEdit] = {}
        for candidate in self._candidates():
            texts.setdefault(apply_splices(self.code.text, candidate.edit.splices) or "", candidate)
        texts = {text: c for text, c in texts.items() if text not in ("", self.code.text)}
        self._quick.budget.spend(8 * PER_EDIT * len(texts))
        ranked = sorted(self._priced(texts), key=lambda entry: entry[1].cost)
        variants = self._quick.variants
        if self._is_first:
            variants.build([text for text, _ in ranked])
        rounds = defaultdict(list)
        for text, candidate in ranked:
            if variants.is_built(text):
                rounds[_round_of(candidate)].append(candidate)
            elif self._is_first and candidate.cost < 0 and variants.needs_a_build(text):
                rounds[Round.COMBINED].append(candidate)
        del rounds[Round.COMBINED][_MOST_OWN_BUILDS:]
        return rounds

    def _candidates(self) -> Iterator[CandidateEdit]:
        code, problem = Editing(self.code), self._failure.problem
        with suppress_unless_debugging():  # if one kind of edit raises, another may still work
            for name, edit in pitfalls.edits(code):
                yield CandidateEdit(name, edit, edit.cost - 4)
        if self._few:
            return
        plain: list[Edit] = []
        for module in (operators, values, statements):
            with suppress_unless_debugging():
                plain += module.edits(code)
        with suppress_unless_debugging():
            for name, edit in guards.edits(code):
                # A bound that is missing is not one that comes too late.
                fits = name != guards.BOUNDS or edit.kind not in MASKING_KINDS
                named = (
                    name if fits and name in problem.pitfalls and name in known_pitfalls() else SLIP
                )
                yield CandidateEdit(
                    named, replace(edit, broad=edit.kind in MASKING_KINDS), edit.cost
                )
        plain += _twins(code, plain)
        if reference := self._reference:
            with suppress_unless_debugging():
                plain += borrowing.edits(code, Editing(self.code.edited(reference)))
        for edit in plain:
            yield CandidateEdit(SLIP, replace(edit, broad=edit.kind in MASKING_KINDS), edit.cost)

    @cached_property
    def _reference(self) -> str | None:
        extension = language(self.code.language).reference_extension
        return load_reference(self._failure.problem).translation(extension)

    def _priced(self, texts: dict[str, CandidateEdit]) -> Iterator[tuple[str, CandidateEdit]]:
        """Prefers an edit that reads more like the references, or is on the line that crashed."""
        idioms, written = Idioms(self._failure.problem, self.code.language), set(self.code.lines)
        for text, candidate in texts.items():
            lines = set(text.split("\n"))
            odder = idioms.oddness(lines - written) - idioms.oddness(written - lines)
            odder = odder if lines - written else 0
            cost = candidate.cost + max(-1, min(_PER_ODDITY * odder, 1))
            yield (
                text,
                replace(
                    candidate, cost=cost - 0.5 * (candidate.edit.line == self._failure.crash_line)
                ),
            )


def _round_of(candidate: CandidateEdit) -> Round:
    if candidate.cost < -1:
        return Round.PITFALLS
    if candidate.cost < _SMALL and not candidate.edit.borrowed:
        return Round.BROAD if candidate.edit.broad else Round.SMALL
    return Round.COMMON if candidate.cost < _COMMON else Round.LONG_SHOTS


def _twins(code: Editing, edits: list[Edit]) -> list[Edit]:
    """Makes one edit in all the lines that are alike but for their names."""
    groups = defaultdict[object, dict[int, Edit]](dict)
    for edit in (each for each in edits if len(each.splices) == 1 and each.cost <= 2):
        [(start, end, new)], text = edit.splices, code.tree.text
        old, line = text[start:end], code.tree.lines[edit.line - 1].strip()
        change = new.replace(old, "", 1) if old and old in new else f"{old} {new}"
        groups[edit.kind, change, re.sub(r"\w+|[-+<>]", "", line)].setdefault(edit.line, edit)
    return [
        replace(
            first,
            splices=tuple(e.splices[0] for e in (first, *others)),
            cost=first.cost + 1,
            places=1 + len(others),
        )
        for first, *others in (group.values() for group in groups.values())
        if 0 < len(others) < _MOST_TWINS
    ]
