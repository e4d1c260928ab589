"""Defines a stage of the search, and scores how promising it is to search on from there."""

from dataclasses import dataclass, field
from typing import NamedTuple

from trainer.diagnosis.repair.candidates import Candidates
from trainer.diagnosis.repair.code import Code
from trainer.diagnosis.repair.rounds import CandidateEdit
from trainer.diagnosis.repair.trees.candidates import TreeCandidates
from trainer.diagnosis.running.quick_runs import is_unfinished
from trainer.judge.case import Case
from trainer.judge.languages.language import Outcome
from trainer.syntax.edits import EditKind


class Step(NamedTuple):
    """A Step is one edit of a repair, with the code that it was made in."""

    code: Code
    candidate: CandidateEdit


@dataclass(eq=False)
class Stage:
    """A Stage is the learner's code after some steps, and how it does on the scoring cases."""

    text: str
    steps: tuple[Step, ...]
    row: list[Outcome]
    closeness: list[float]
    failing: list[Case]
    """The cases to work on. There are none if it is right, but too slow."""
    rank: float = 0.0
    candidates: Candidates | TreeCandidates | None = field(default=None, repr=False)

    @property
    def borrowed(self) -> bool:
        """Says whether any of its steps is taken from a reference."""
        return any(step.candidate.edit.borrowed for step in self.steps)


def rank_after(parent: Stage, stage: Stage) -> float:
    """Ranks a stage by its last edit, and by how much further it gets. The lowest goes first."""
    return parent.rank + _penalty(stage.steps[-1].candidate) - _gain(stage, parent)


def crashes_later(before: Outcome, after: Outcome, candidate: CandidateEdit) -> bool:
    """Says whether the edit is of the line that crashed, and that crash is gone."""
    if candidate.edit.kind is EditKind.SYNTAX:
        return True
    if not before.crash or not after.crash or is_unfinished(before):
        return False
    moved = after.crash.line != before.crash.line and after.crash.kind not in (
        "NameError",
        "SyntaxError",
    )
    named = before.crash.kind in ("NameError", "UnboundLocalError", "AttributeError")
    mended = named and candidate.edit.cost == 1 and after.crash.message != before.crash.message
    return mended or (candidate.edit.line == before.crash.line and moved)


def _gain(stage: Stage, parent: Stage) -> float:
    """Trusts most an edit that mends the smallest failure, and breaks nothing that worked."""
    pairs = list(zip(parent.closeness, stage.closeness))
    if len({outcome.answer for outcome in stage.row if outcome.answered}) == 1:
        return 0.0  # such as `return True`
    broken = sum(old == 1 > new for old, new in pairs)
    net = sum(new - old for old, new in pairs) / max(1, sum(1 - old for old, _ in pairs))
    first = next((new == 1 or new > old == 0 for old, new in pairs if old < 1), False)
    crashes = [sum(not outcome.answered for outcome in each.row) for each in (parent, stage)]
    return 0.7 * net + 0.25 * (first + (not broken) + (crashes[0] > crashes[1] == 0))


def _penalty(candidate: CandidateEdit) -> float:
    edit = candidate.edit
    return (
        0.3 + 0.2 * max(candidate.cost, 0) + 0.15 * edit.broad + 0.3 * (edit.kind is EditKind.STRAY)
    )
