"""The Sudoku box of a cell, or the box's corner, is worked out wrongly."""

import ast
import re
from collections.abc import Callable, Iterator

from trainer.diagnosis.code import Code, find
from trainer.diagnosis.edits import Edit, Kind, repair
from trainer.diagnosis.knowledge import Evidence, Failure, claims, evidence, repairs

_HINT = "The arithmetic on this line does not lead to the cell's own box."
_OF_TWO = ("{0} // 3 * 3 + {1} // 3", "{1} // 3 * 3 + {0} // 3", "{0} // 3 * 3 + {1} % 3")
_OF_ONE = ("{0} // 3 * 3", "{0} // 3", "{0} % 3")


@evidence("box-index")
def adds_the_thirds(code: Code, failure: Failure) -> Evidence | None:
    for formula in _formulas(code):
        if _shape(code, formula) == "_ // 3 + _ // 3":
            return Evidence(
                "A formula for the box gives only five different values.", formula, _HINT
            )
    return None


@repairs("box-index")
def right_formula(code: Code, failure: Failure) -> Iterator[Edit]:
    whole = [formula for formula in _formulas(code) if len(_variables(formula)) == 2]
    thirds = [node for node in code.every(ast.BinOp) if _is_third(node)]
    scaled = [p for n in thirds if isinstance(p := code.parent[n], ast.BinOp) and _has_three(p)]
    bare = [node for node in thirds if code.parent[node] not in scaled]
    for sites, forms in ((whole, _OF_TWO), (bare, _OF_ONE), (scaled, _OF_ONE)):
        for group in _groups(sites, lambda node: _shape(code, node)):
            for form in forms:
                fitting = [node for node in group if len(_variables(node)) == form.count("{")]
                splices = [code.replace(node, form.format(*_variables(node))) for node in fitting]
                if splices:
                    yield repair(group[0], _HINT, *splices)


@claims("box-index", Kind.OPERATOR, Kind.VARIABLE, Kind.OFF_BY_ONE, Kind.UNWRAP, hint=_HINT)
def within_the_formula(code: Code, edit: Edit, failure: Failure) -> bool:
    assert edit.node
    return any(code.within(edit.node, formula) for formula in _formulas(code))


def _groups(sites: list[ast.BinOp], shape: Callable[[ast.BinOp], str]) -> Iterator[list[ast.BinOp]]:
    """Those of one shape together, those of one line together, and each alone."""
    for kind in (shape, lambda node: str(node.lineno), lambda node: str(id(node))):
        for value in dict.fromkeys(map(kind, sites)):
            yield [site for site in sites if kind(site) == value]


def _has_three(node: ast.BinOp) -> bool:
    return any(getattr(side, "value", None) == 3 for side in (node.left, node.right))


def _is_third(node: ast.BinOp) -> bool:
    return isinstance(node.op, ast.FloorDiv | ast.Mod | ast.Div) and _has_three(node)


def _formulas(code: Code) -> list[ast.BinOp]:
    return [
        node
        for node in code.every(ast.BinOp)
        if not isinstance(code.parent[node], ast.BinOp)
        and any(map(_is_third, find(node, ast.BinOp)))
    ]


def _variables(node: ast.AST) -> list[str]:
    return list(dict.fromkeys(name.id for name in find(node, ast.Name) if name.id != "int"))


def _shape(code: Code, node: ast.AST) -> str:
    return re.sub(r"[A-Za-z_]\w*", "_", code.key(node))
