"""The edits worth trying on a failure, each under the name that it would prove."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace

from trainer.catalog.teaching import SLIP, Pitfall, pitfalls, topics_of
from trainer.diagnosis.knowledge import Failure, Reach, knowledge_of
from trainer.diagnosis.slips.generic import repeated_edits
from trainer.diagnosis.tolerance import stepping_over_faults
from trainer.syntax.code import Code
from trainer.syntax.edits import Edit, EditKind

ADDING = (EditKind.GUARD, EditKind.MISSING)
"""Edits of these kinds can hide a fault that they do not cure."""
_RELOCATING = (EditKind.ORDER, EditKind.NESTING, EditKind.SCOPE)


@dataclass(frozen=True, eq=False)
class Candidate:
    pitfall: str
    edit: Edit


def pitfall_repairs(code: Code, failure: Failure, order: list[str]) -> Iterator[Candidate]:
    """Those of the problem's pitfalls in the given order, then those that can occur anywhere."""
    known, topics = pitfalls(), topics_of(failure.problem)
    distances = dict.fromkeys(order, Reach.LISTED)
    for pitfall in sorted(known.values(), key=lambda pitfall: pitfall.topic not in topics):
        distances.setdefault(pitfall.id, Reach.TOPIC if pitfall.topic in topics else Reach.ALL)
    for name, distance in distances.items():
        for repairer, reach in knowledge_of(known[name]).repairers:
            if reach >= distance:
                with stepping_over_faults():  # code that defeats one repair may yield to another
                    yield from (Candidate(name, edit) for edit in repairer(code, failure))


def generic_repairs(
    code: Code, failure: Failure, order: list[str], singles: list[Edit]
) -> Iterator[Candidate]:
    """An edit that a pitfall claims goes by that pitfall's name; any other is a slip."""
    listed = [pitfalls()[name] for name in order]
    for edit in (*singles, *repeated_edits(code, singles)):
        yield next(_claimed(code, failure, listed, edit), None) or Candidate(SLIP, edit)


def _claimed(
    code: Code, failure: Failure, listed: list[Pitfall], edit: Edit
) -> Iterator[Candidate]:
    for pitfall in listed:
        for claim in knowledge_of(pitfall).claims:
            if edit.kind in claim.kinds:
                with stepping_over_faults():  # it is then a slip
                    if claim.holds(code, edit, failure):
                        broad = edit.kind in ADDING
                        yield Candidate(pitfall.id, replace(edit, hint=claim.hint, broad=broad))


def priority(code: Code, failure: Failure, scores: dict[int, float], edit: Edit) -> float:
    """Lower is sooner: the edit's own cost, and then how suspicious its line is."""
    assert edit.node
    statement = code.statement_of(edit.node)
    score = max(scores.get(line, 0) for line in (edit.line, statement.lineno))
    never_ran = bool(scores) and not score and code.function_of(statement) is not None
    if never_ran and edit.kind not in _RELOCATING and not isinstance(statement, ast.FunctionDef):
        return edit.cost + 2
    return edit.cost + 0.8 * (1 - score) - 0.3 * (edit.line == failure.crash_line)
