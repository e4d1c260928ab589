"""Lists the edits worth trying on a failure, each with the pitfall that it would prove."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace

from trainer.catalog.problem import SLIP
from trainer.catalog.teaching import Pitfall, pitfalls, topics_of
from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.registry import rules_for
from trainer.diagnosis.pitfalls.rules import RepairScope
from trainer.diagnosis.repair.generic.edits import repeated_edits
from trainer.diagnosis.suppression import suppress_unless_debugging
from trainer.syntax.edits import Edit, EditKind
from trainer.syntax.parsed_code import ParsedCode

MASKING_KINDS = (EditKind.GUARD, EditKind.MISSING)
"""Edits of these kinds can hide a fault that they do not cure."""
_RELOCATING = (EditKind.ORDER, EditKind.NESTING, EditKind.SCOPE)


@dataclass(frozen=True, eq=False)
class CandidateEdit:
    """A CandidateEdit is an edit to try, with the id of the pitfall that it proves if it works."""

    pitfall: str
    edit: Edit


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


def generic_repairs(
    code: ParsedCode, failure: Failure, order: list[str], singles: list[Edit]
) -> Iterator[CandidateEdit]:
    """Gives each generic edit the pitfall whose rule labels it; any other is a slip."""
    listed = [pitfalls()[name] for name in order]
    for edit in (*singles, *repeated_edits(code, singles)):
        yield next(_labelled(code, failure, listed, edit), None) or CandidateEdit(SLIP, edit)


def _labelled(
    code: ParsedCode, failure: Failure, listed: list[Pitfall], edit: Edit
) -> Iterator[CandidateEdit]:
    for pitfall in listed:
        for label in rules_for(pitfall).labels:
            if edit.kind in label.kinds:
                with suppress_unless_debugging():  # it is then a slip
                    if label.matches(code, edit, failure):
                        broad = edit.kind in MASKING_KINDS
                        yield CandidateEdit(pitfall.id, replace(edit, hint=label.hint, broad=broad))


def priority(code: ParsedCode, failure: Failure, scores: dict[int, float], edit: Edit) -> float:
    """Returns a lower number for an edit to try sooner: a cheap one, on a suspicious line."""
    assert edit.node
    statement = code.statement_of(edit.node)
    score = max(scores.get(line, 0) for line in (edit.line, statement.lineno))
    never_ran = bool(scores) and not score and code.function_of(statement) is not None
    if never_ran and edit.kind not in _RELOCATING and not isinstance(statement, ast.FunctionDef):
        return edit.cost + 2
    return edit.cost + 0.8 * (1 - score) - 0.3 * (edit.line == failure.crash_line)
