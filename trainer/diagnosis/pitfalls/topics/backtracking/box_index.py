"""Holds the rules for a Sudoku box, or a box's corner, that is worked out wrongly."""

import ast
import re
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.rules import Evidence, evidence, labels, repairs
from trainer.syntax.edits import Edit, EditKind, repair
from trainer.syntax.nodes import find
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import replace_node

_HINT = "The arithmetic on this line does not lead to the cell's own box."
_OF_TWO = ("{0} // 3 * 3 + {1} // 3", "{1} // 3 * 3 + {0} // 3", "{0} // 3 * 3 + {1} % 3")
_OF_ONE = ("{0} // 3 * 3", "{0} // 3", "{0} % 3")


@evidence("box-index")
def adds_the_thirds(code: ParsedCode, failure: Failure) -> Evidence | None:
    for formula in _formulas(code):
        if _shape(code, formula) == "_ // 3 + _ // 3":
            return Evidence(
                "A formula for the box gives only five different values.", formula, _HINT
            )
    return None


@repairs("box-index")
def right_formula(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    whole = [formula for formula in _formulas(code) if len(_variables(code, formula)) == 2]
    thirds = [node for node in code.every(ast.BinOp) if _is_third(code, node)]
    scaled = [
        p for n in thirds if isinstance(p := code.parent[n], ast.BinOp) and _has_three(code, p)
    ]
    bare = [node for node in thirds if code.parent[node] not in scaled]
    for sites, forms in ((whole, _OF_TWO), (bare, _OF_ONE), (scaled, _OF_ONE)):
        for group in _groups(code, sites):
            for form in forms:
                fitting = [node for node in group if len(_variables(code, node)) == form.count("{")]
                splices = [
                    replace_node(code, node, form.format(*_variables(code, node)))
                    for node in fitting
                ]
                if splices:
                    yield repair(group[0], _HINT, *splices)


@labels(
    "box-index",
    EditKind.OPERATOR,
    EditKind.VARIABLE,
    EditKind.OFF_BY_ONE,
    EditKind.UNWRAP,
    EditKind.OPERANDS,
    hint=_HINT,
)
def within_the_formula(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    assert edit.node
    formulas = _formulas(code)
    is_pair = isinstance(edit.node, ast.Tuple) and all(part in formulas for part in edit.node.elts)
    return is_pair or any(code.within(edit.node, formula) for formula in formulas)


def _groups(code: ParsedCode, sites: list[ast.BinOp]) -> Iterator[list[ast.BinOp]]:
    """Groups the sites by shape, by line, singly, and by a variable that they lack."""
    for kinds in ([_shape(code, s) for s in sites], [s.lineno for s in sites], sites):
        for value in dict.fromkeys(kinds):
            yield [site for site, kind in zip(sites, kinds) if kind == value]
    for name in dict.fromkeys(name for site in sites for name in _variables(code, site)):
        yield [site for site in sites if name not in _variables(code, site)]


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


def _variables(code: ParsedCode, node: ast.AST) -> list[str]:
    names = (name.id for name in find(node, ast.Name) if not _is_three(code, name))
    return list(dict.fromkeys(name for name in names if name not in ("int", "self")))


def _shape(code: ParsedCode, node: ast.AST) -> str:
    return re.sub(r"[A-Za-z_]\w*", "_", code.key(node))
