"""Describes an edit of a learner's text: what it changes, where, and what was wrong there."""

import ast
from dataclasses import dataclass
from enum import StrEnum

from trainer.splices import Splice


class EditKind(StrEnum):
    """An EditKind is a kind of generic edit. Its value is the hint of last resort."""

    COMPARISON = "A comparison on this line is not quite the right one."
    OPERATOR = "An operator on this line is not the right one."
    CONDITION = "The condition on this line does not say what you mean."
    OFF_BY_ONE = "A value on this line is off by one."
    CONSTANT = "A fixed value on this line is not the right one."
    VARIABLE = "This line uses the wrong variable or value."
    ATTRIBUTE = "This line uses the wrong function, method or field."
    WRAP = "A value on this line needs one more step before it is used."
    UNWRAP = "An expression on this line does more than it should."
    OPERANDS = "Two parts of this line are the wrong way round."
    DIRECTION = "The loop on this line runs the wrong way."
    ALIASING = "This line makes several references to one object."
    OVERWRITE = "This line overwrites a value that it should build on, or the reverse."
    GUARD = "This line is reached in a situation that it cannot handle."
    STRAY = "The statement on this line does harm."
    ORDER = "The statement on this line runs at the wrong moment."
    NESTING = "The statement on this line is in the wrong block."
    KEYWORD = "The flow of control takes a wrong turn on this line."
    RESULT = "A result is lost on this line, or the wrong one is passed on."
    MISSING = "A step is missing next to this line."
    SCOPE = "A variable on this line does not live where you think it does."
    STEP = "This line does not work out what is needed here."
    SYNTAX = "Python cannot read this line."


@dataclass(frozen=True, eq=False)
class Edit:
    """An Edit is one change to try on a learner's code, with the hint to show if it works."""

    splices: tuple[Splice, ...]
    line: int
    hint: str
    """What is wrong on that line, without the cure."""
    kind: EditKind | None = None
    """Generic edits have one; a pitfall's own repairs have none."""
    node: ast.AST | None = None
    """What a generic edit changes, removes or moves, or puts something next to."""
    new: str = ""
    """The operator, expression or statement that a generic edit puts in."""
    cost: int = 1
    """From 1 for a common slip to 5 for a long shot."""
    broad: bool = False
    """It adds so much that it could hide a smaller fault, so a finer repair is preferred."""
    borrowed: bool = False
    """What it puts in is taken from a reference."""
    places: int = 1
    """In how many twin places it is made."""


def repair(at: ast.stmt | ast.expr, hint: str, *splices: Splice, broad: bool = False) -> Edit:
    """Makes the edit of a pitfall's own rule, which blames the line of `at`."""
    return Edit(splices, at.lineno, hint, broad=broad)


def slip(kind: EditKind, cost: int, node: ast.stmt | ast.expr, new: str, *splices: Splice) -> Edit:
    """Makes a generic edit, whose hint is that of its kind."""
    return Edit(splices, node.lineno, kind.value, kind, node, new, cost)
