"""Rewrites Python so that a run reports each cell that it reads, writes or loops over."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from trainer.splices import Splice, apply_splices
from trainer.syntax.nodes import callee
from trainer.syntax.parsed_code import ParsedCode

Site = ast.Subscript | ast.Compare | ast.Call | ast.For


class WatchedCode(NamedTuple):
    """WatchedCode is the text for the `data` probe, and the nodes that its accesses number."""

    text: str
    sites: list[Site]


def watched(code: ParsedCode) -> WatchedCode:
    """Every line keeps its number."""
    sites: list[Site] = []
    splices: list[Splice] = []

    def wrap(site: Site, container: ast.expr, function: str) -> None:
        start, end = code.span(container)
        closing = f"), {len(sites)})"
        gap = " " * code.text[start - 1].isidentifier()  # as in `return[1, 2][x]`
        splices.extend([Splice(start, start, f"{gap}{function}(("), Splice(end, end, closing)])
        sites.append(site)

    for node in code.nodes:
        if any(isinstance(outer, ast.JoinedStr) for outer in code.ancestors(node)):
            continue  # Python 3.11 does not know where things are in an f-string
        match node:
            case ast.Subscript(container, ast.Slice()) if isinstance(
                loop := code.parent[node], ast.For
            ):
                wrap(loop, container, "_each_")
            case ast.Subscript(container) | ast.Compare(_, [ast.In() | ast.NotIn()], [container]):
                wrap(node, container, "_at_")
            case ast.Call(ast.Attribute(container, "get")):
                wrap(node, container, "_at_")
            case ast.For():
                for items in _walked(node.iter):
                    wrap(node, items, "_each_")
            case ast.FunctionDef(decorator_list=[decorator]) if _is_a_cache(decorator):
                splices.append(Splice(*code.span(decorator), "_memo_"))
    return WatchedCode(apply_splices(code.text, splices) or code.text, sites)


def _walked(items: ast.expr) -> Iterator[ast.expr]:
    if isinstance(items, ast.Name | ast.Attribute):
        yield items
    elif isinstance(items, ast.Call) and callee(items) in ("enumerate", "zip", "reversed"):
        yield from (each for each in items.args if isinstance(each, ast.Name | ast.Attribute))


def _is_a_cache(decorator: ast.expr) -> bool:
    name = callee(decorator) or ast.unparse(decorator).rpartition(".")[2]
    return name in ("cache", "lru_cache") and decorator.lineno == decorator.end_lineno
