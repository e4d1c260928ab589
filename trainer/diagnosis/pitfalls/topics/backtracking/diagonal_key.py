"""Holds the rules for a diagonal that is untested, has the wrong key, or shares the other's set."""

import ast
import re

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.rules import labels
from trainer.syntax.edits import Edit, EditKind
from trainer.syntax.parsed_code import ParsedCode

_OF_TWO_COORDINATES = re.compile(r"[a-z_]\w*\]? ?[+-] ?[a-z_]|<<|>>")


@labels("diagonal-key", *EditKind, hint="A diagonal is missed here, or taken for another.")
def of_a_diagonal(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    """Says whether it changes a sum of two coordinates, or a step that moves both at once."""
    assert edit.node
    statement = code.statement_of(edit.node)
    part = getattr(statement, "test", statement)
    text = edit.new if edit.kind is EditKind.MISSING else f"{code.key(part)} {edit.new}"
    undoes = edit.kind is EditKind.MISSING and not re.match("if|for|while", edit.new)
    draws = re.search(r"[\"'] ?\*", text)
    walks = sum(isinstance(s, ast.AugAssign) for s in code.block_of(statement)) == 2
    steps = walks and isinstance(statement, ast.AugAssign) and edit.kind is EditKind.OPERATOR
    return steps or bool(_OF_TWO_COORDINATES.search(text) and not undoes and not draws)
