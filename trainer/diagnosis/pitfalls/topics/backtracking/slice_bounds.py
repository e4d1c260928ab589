"""Holds the rules for code that mixes closed and half-open ranges."""

import ast
from functools import lru_cache
from itertools import islice

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.rules import labels
from trainer.syntax.edits import Edit, EditKind
from trainer.syntax.nodes import callee, names_in
from trainer.syntax.parsed_code import ParsedCode

_HINT = "An end of a piece is off by one here: one line includes it, and another does not."


@labels("slice-bounds", EditKind.OFF_BY_ONE, hint=_HINT)
def moves_an_edge(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    assert edit.node
    edges, node = _edges(code), edit.node
    while isinstance(code.parent[node], ast.BinOp | ast.Tuple):
        node = code.parent[node]
    place = code.parent[node]
    if isinstance(node, ast.Slice) or isinstance(place, ast.Slice):
        return True
    if "range" in (callee(node), callee(place)):
        loops = (a for a in code.ancestors(node) if isinstance(a, ast.For | ast.comprehension))
        return any(names_in(loop.target) & edges for loop in islice(loops, 1))
    if callee(place) in {function.name for function in code.functions}:
        return bool(names_in(node) & edges)
    return isinstance(place, ast.Assign) and place.value is node and bool(names_in(node) & edges)


@labels("slice-bounds", EditKind.COMPARISON, hint=_HINT)
def stops_at_an_edge(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    """Says whether the edit swaps `<` and `<=` between the end of a slice and the length."""
    match edit.node:
        case ast.Compare(left, [ast.Lt() | ast.LtE()], [right]) if edit.new in ("<", "<="):
            ends = {name for s in code.every(ast.Slice) if s.upper for name in names_in(s.upper)}
            return bool(names_in(left) & ends) and not names_in(right) & _edges(code) - {"len"}
    return False


@lru_cache(maxsize=4)
def _edges(code: ParsedCode) -> set[str]:
    """Returns the variables that bound a slice, and the parameters that they are passed to."""
    edges = {name for piece in code.every(ast.Slice) for name in names_in(piece)}
    edges -= {
        code.key(call.args[0])
        for call in code.every(ast.Call)
        if callee(call) == "len" and call.args
    }
    for call in code.every(ast.Call):
        for function in (f for f in code.functions if f.name == callee(call)):
            pairs = zip(code.parameters(function), call.args)
            edges |= {name for name, given in pairs if names_in(given) & edges - {"len"}}
    return edges - {"len"}
