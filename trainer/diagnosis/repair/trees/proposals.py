"""Gathers every edit of a tree, each with the pitfall that it would prove."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from trainer.catalog.problem import SLIP
from trainer.catalog.reference import load_reference
from trainer.diagnosis.failure import Failure
from trainer.diagnosis.repair.rounds import MASKING_KINDS, CandidateEdit
from trainer.diagnosis.repair.trees import (
    borrowing,
    guards,
    library,
    loops,
    operators,
    pitfalls,
    statements,
    values,
)
from trainer.diagnosis.repair.trees.editing import Editing
from trainer.diagnosis.suppression import suppress_unless_debugging
from trainer.grammar.tree import SyntaxTree
from trainer.judge.languages.registry import language
from trainer.syntax.edits import Edit, EditKind

_HEAD_START = 4
"""A pitfall's edit costs so much less than a generic one, and so comes before them all."""
_MOST_TWINS = 4
_IN_A_LIST = "unguarded-next"
"""What a missing test for null is called in a linked list."""
_LABELS: dict[str, tuple[EditKind, str, *tuple[str, ...]]] = {
    "missing-visited": (
        EditKind.MISSING,
        r"^\S+(\] = |\.(add|insert)\()",
        "runaway-recursion",
        "too-slow",
    ),
    "wrong-heap-direction": (EditKind.ATTRIBUTE, r"PriorityQueue|priority_queue"),
    "zero-count-kept": (EditKind.ATTRIBUTE, r";\s.*\b(remove|erase|delete)\b"),
    "unsorted-intervals": (EditKind.MISSING, r"\bsort\("),
    "knapsack-order": (EditKind.NESTING, r"^for .* for "),
    "shrink-once": (EditKind.KEYWORD, "^while$"),
    "pop-once": (EditKind.KEYWORD, "^while$"),
}
"""A generic edit of a kind, by what it puts in, proves a pitfall that the problem lists.

Where symptoms follow, the failure must show one.
"""


def proposals(tree: SyntaxTree, failure: Failure, few: bool) -> Iterator[CandidateEdit]:
    code, plain, problem = Editing(tree), list[Edit](), failure.problem
    with suppress_unless_debugging():  # if one kind of edit raises, another may still work
        for name, edit in pitfalls.edits(code):
            yield CandidateEdit(name, edit, edit.cost - _HEAD_START)
    if few:
        return
    for module in (library, loops, operators, values, statements):
        with suppress_unless_debugging():
            plain += module.edits(code)
    with suppress_unless_debugging():
        for found, edit in guards.edits(code):
            name = _IN_A_LIST if found == guards.NULL and _IN_A_LIST in problem.pitfalls else found
            # A bound that is missing is not one that comes too late.
            fits = name in problem.pitfalls and (
                name != guards.BOUNDS or edit.kind not in MASKING_KINDS
            )
            yield _candidate(name if fits else SLIP, edit)
    plain += _twins(tree, plain)
    if text := load_reference(problem).translation(language(tree.language).reference_extension):
        with suppress_unless_debugging():
            plain += borrowing.edits(code, Editing(tree.edited(text)))
    yield from (_candidate(_label(edit, failure), edit) for edit in plain)


def _label(edit: Edit, failure: Failure) -> str:
    for pitfall, (kind, pattern, *symptoms) in _LABELS.items():
        fits = edit.kind is kind and re.search(pattern, edit.new)
        if (
            fits
            and pitfall in failure.problem.pitfalls
            and (not symptoms or failure.shows(*symptoms))
        ):
            return pitfall
    return SLIP


def _candidate(pitfall: str, edit: Edit) -> CandidateEdit:
    return CandidateEdit(pitfall, replace(edit, broad=edit.kind in MASKING_KINDS), edit.cost)


def _twins(tree: SyntaxTree, edits: list[Edit]) -> Iterator[Edit]:
    """Makes one edit all along its line, or in all lines that are alike but for their names."""
    groups = defaultdict[object, dict[int, Edit]](dict)
    for edit in (each for each in edits if len(each.splices) == 1 and each.cost <= 2):
        [(start, end, new)] = edit.splices
        old, line = tree.text[start:end], tree.lines[edit.line - 1].strip()
        change = new.replace(old, "", 1) if old and old in new else f"{old} {new}"
        shape = change if edit.kind is not EditKind.ATTRIBUTE else re.sub(r"\w+", "", change)
        groups[edit.kind, shape, edit.line].setdefault(start, edit)
        groups[edit.kind, change, re.sub(r"\w+|[-+<>]", "", line)].setdefault(edit.line, edit)
        if edit.cost == 1:
            groups[edit.kind, re.sub(r"[a-zA-Z_]\w*", "", change)].setdefault(start, edit)
    for first, *others in (group.values() for group in groups.values()):
        if 0 < len(others) < _MOST_TWINS:
            splices = tuple(edit.splices[0] for edit in (first, *others))
            yield replace(first, splices=splices, cost=first.cost + 1, places=len(splices))
