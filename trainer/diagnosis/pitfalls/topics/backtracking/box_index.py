"""Holds the rules for a Sudoku box, or a box's corner, that is worked out wrongly."""

import ast
import re

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.rules import Evidence, evidence, labels
from trainer.syntax.edits import Edit, EditKind
from trainer.syntax.nodes import find
from trainer.syntax.parsed_code import ParsedCode

_HINT = "The arithmetic on this line does not lead to the cell's own box."


@evidence("box-index")
def adds_the_thirds(code: ParsedCode, failure: Failure) -> Evidence | None:
    for formula in _formulas(code):
        if _shape(code, formula) == "_ // 3 + _ // 3":
            return Evidence(
                "A formula for the box gives only five different values.", formula, _HINT
            )
    return None


@labels(
    "box-index",
    EditKind.OPERATOR,
    EditKind.VARIABLE,
    EditKind.OFF_BY_ONE,
    EditKind.UNWRAP,
    EditKind.OPERANDS,
    EditKind.STEP,
    EditKind.WRAP,
    hint=_HINT,
)
def within_the_formula(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    assert edit.node
    formulas = _formulas(code)
    is_pair = isinstance(edit.node, ast.Tuple) and all(part in formulas for part in edit.node.elts)
    return is_pair or any(code.within(edit.node, formula) for formula in formulas)


def _is_three(code: ParsedCode, node: ast.expr) -> bool:
    """Says whether it is the side of a box, as a number or under a name."""
    values = map(code.key, (node, *code.values_of(code.key(node))))
    return any(value == "3" or "sqrt(" in value or "** 0.5" in value for value in values)


def _has_three(code: ParsedCode, node: ast.BinOp) -> bool:
    return _is_three(code, node.left) or _is_three(code, node.right)


def _is_third(code: ParsedCode, node: ast.BinOp) -> bool:
    return isinstance(node.op, ast.FloorDiv | ast.Mod | ast.Div) and _has_three(code, node)


def _formulas(code: ParsedCode) -> list[ast.BinOp]:
    return [
        node
        for node in code.every(ast.BinOp)
        if not isinstance(code.parent[node], ast.BinOp)
        and any(_is_third(code, part) for part in find(node, ast.BinOp))
    ]


def _shape(code: ParsedCode, node: ast.AST) -> str:
    return re.sub(r"[A-Za-z_]\w*", "_", code.key(node))
