"""Makes the edits of a recursive search that keeps no route, or does not pass its path on."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.repair.generic.replacing import replacing
from trainer.syntax.base_cases import base_case_places
from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.nodes import callee
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import Recursion, grid_coordinates, recursions
from trainer.syntax.returns import early_returns
from trainer.syntax.rewriting import add_parameter, insert_before


def edits(code: ParsedCode, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Call(ast.Attribute(path, "append" | "add"), [item]) if isinstance(
            code.parent[node], ast.Call | ast.keyword
        ):
            joined = "{} + [{}]" if callee(node) == "append" else "{} | {{{}}}"
            new = joined.format(code.operand(path), code.show(item))
            yield replacing(code, EditKind.RESULT, 1, node, new)
        case ast.FunctionDef():
            for recursion in (r for r in recursions(code) if r.function is node):
                yield from _keep_the_route(code, recursion)


def _keep_the_route(code: ParsedCode, recursion: Recursion) -> Iterator[Edit]:
    """Adds a parameter of visited cells to a walk over a grid that may step on a cell twice."""
    function = recursion.function
    has_grid = any(isinstance(r.value, ast.Subscript) for r in code.own(function, ast.Subscript))
    for row, column in grid_coordinates(code, recursion) if has_grid else ():
        route, cell = code.fresh_name("route"), f"({row}, {column})"
        threading = list(add_parameter(code, recursion, route, "()", f"(*{route}, {cell})"))
        leaves = early_returns(code, function)
        leave = next((s for s in leaves if s in ("return False", "return 0")), leaves[0])
        for place in base_case_places(code, recursion):
            guard = insert_before(code, place, f"if {cell} in {route}:", f"\t{leave}")
            yield slip(EditKind.MISSING, 3, place, route, guard, *threading)
