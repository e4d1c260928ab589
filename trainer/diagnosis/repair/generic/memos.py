"""Makes the edits of a memo: what it returns, what it stores, and what its key leaves out."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.repair.generic.replacing import rewriting
from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.nodes import find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import is_cached
from trainer.syntax.rewriting import replace_node


def edits(code: ParsedCode, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.If(ast.Compare(key, [ast.In()], [table]), [ast.Return() as hit]):
            cell = f"{code.show(table)}[{code.key(key)}]"
            yield rewriting(code, EditKind.RESULT, 1, hit, f"return {cell}")
            if function := code.function_of(node):
                yield from _wider_keys(code, function, key, table)
                yield from _stores(code, function, node, cell)
        case ast.FunctionDef() if is_cached(node):
            cache = node.decorator_list[0]
            start = code.text.rindex("@", 0, code.span(cache)[0])
            yield slip(EditKind.STRAY, 3, cache, "", Splice(start, code.span(node)[0], ""))


def _wider_keys(
    code: ParsedCode, function: ast.FunctionDef, key: ast.expr, table: ast.expr
) -> Iterator[Edit]:
    cells = (
        cell for cell in find(function, ast.Subscript) if code.key(cell.value) == code.key(table)
    )
    sites = [key, *(cell.slice for cell in cells)]
    if isinstance(key, ast.Name) and key.id not in code.parameters(function):
        sites = [value for value in code.values_of(key.id) if code.within(value, function)]
    for name in code.parameters(function) if sites else ():
        if name not in names_in(sites[0]):
            for extra in (name, f"tuple({name})"):
                parts = (", ".join(map(code.show, getattr(site, "elts", [site]))) for site in sites)
                splices = (
                    replace_node(code, s, f"({old}, {extra})") for s, old in zip(sites, parts)
                )
                yield slip(EditKind.VARIABLE, 2, sites[0], extra, *splices)


def _stores(
    code: ParsedCode, function: ast.FunctionDef, lookup: ast.If, cell: str
) -> Iterator[Edit]:
    """Makes the value that is stored agree with the one that is then returned."""
    for store in code.own(function, ast.Assign):
        following = code.following(store)[:1]
        if store.lineno > lookup.lineno and isinstance(store.targets[0], ast.Subscript):
            for leave in (s for s in following if isinstance(s, ast.Return) and s.value):
                assert leave.value
                new = code.show(leave.value)
                yield slip(EditKind.RESULT, 2, store, new, replace_node(code, store.value, new))
                yield slip(EditKind.RESULT, 2, leave, cell, replace_node(code, leave.value, cell))
