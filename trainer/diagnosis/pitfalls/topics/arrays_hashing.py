"""Holds the rules for hash tables: what goes into them, when, and how they are searched."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import LocatedSplice, repair_each_then_all
from trainer.diagnosis.pitfalls.common.variables import calls, calls_on
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.splices import Splice
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import (
    insert_before,
    replace_node,
)

_SCANS = "This line walks a list from its start, on every turn of a loop."
_COLLIDES = "Different things can come out of this line as the same key."
_REPEATING = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@evidence("linear-lookup")
def scans_in_a_loop(code: ParsedCode, failure: Failure) -> Evidence | None:
    for site, _ in _scans(code, failure):
        return Evidence("A list is searched from its start inside a loop.", site, _SCANS)
    return None


@repairs("linear-lookup", scope=RepairScope.ALL)
def use_a_hash_table(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for site, items in _scans(code, failure):
        name = code.key(items)
        loops = code.loops_around(site)
        outermost = loops[-1] if loops else code.statement_of(site)
        if isinstance(site, ast.Call) and callee(site) == "count":
            counts = code.fresh_name("counts")
            same = calls_on(code, outermost, name, "count")
            lookups = (replace_node(code, c, f"{counts}[{code.show(c.args[0])}]") for c in same)
            tally = insert_before(code, outermost, f"{counts} = Counter({name})")
            yield repair(site, _SCANS, tally, *lookups)
        elif isinstance(site, ast.Compare):
            ends = [code.span(c.func)[1] for c in calls_on(code, code.tree, name, "append")]
            adds = [Splice(end - len("append"), end, "add") for end in ends]
            for start in code.values_of(name)[:1]:
                inside = "" if code.key(start) in ("[]", "list()") else code.show(start)
                yield repair(start, _SCANS, replace_node(code, start, f"set({inside})"), *adds)
            yield repair(
                site, _SCANS, insert_before(code, outermost, f"{name} = set({name})"), *adds
            )
            members = code.fresh_name("members")
            made = insert_before(code, outermost, f"{members} = set({name})")
            yield repair(site, _SCANS, made, replace_node(code, items, members))


def _scans(code: ParsedCode, failure: Failure) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Yields each search of a list inside a loop, with the list."""
    for node in code.every(ast.expr) if failure.shows("too-slow") else ():
        match node:
            case ast.Compare(_, [ast.In() | ast.NotIn()], [items]) | ast.Call(
                ast.Attribute(items, "count" | "index"), [_]
            ):
                repeats = any(isinstance(outer, _REPEATING) for outer in code.around(node))
                if repeats and _is_long_list(code, failure, items):
                    yield node, items


def _is_long_list(code: ParsedCode, failure: Failure, items: ast.expr) -> bool:
    given = failure.inputs(code)
    if isinstance(items, ast.Subscript) and isinstance(items.slice, ast.Slice):
        return code.key(items.value) in given
    values = code.values_of(code.key(items))
    if not values:
        return code.key(items) in given
    return all(
        isinstance(value, ast.ListComp)
        or callee(value) in ("list", "sorted")
        or code.key(value) in ("[]", *given)
        for value in values
    )


@evidence("colliding-key")
def adds_up_letters(code: ParsedCode, failure: Failure) -> Evidence | None:
    for node in code.nodes if failure.shows("false-positive", "missing-items") else ():
        match node:
            case ast.AugAssign(ast.Name(), ast.Add() | ast.BitXor(), term) | ast.Call(
                ast.Name("sum"), [ast.GeneratorExp(term) | ast.ListComp(term)]
            ) if calls(term, "ord"):
                return Evidence(
                    "A key is made by adding up a number for each letter.", node, _COLLIDES
                )
    return None


@repairs("colliding-key", scope=RepairScope.ALL)
def keep_the_parts_apart(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    """Makes a tuple of what is added up or glued together, wherever such a key is made."""
    glued, summed = list[LocatedSplice](), list[LocatedSplice]()
    for node in code.every(ast.expr) if failure.shows("wrong-value", "missing-items") else ():
        match node:
            case ast.Call(ast.Attribute(ast.Constant("") as glue, "join"), [parts]):
                if "str" in names_in(parts):
                    yield repair(node, _COLLIDES, replace_node(code, glue, '","'))
            case ast.Call(ast.Name("sum"), [parts]) if calls(parts, "ord"):
                inside = code.show(node).removeprefix("sum")
                summed.append((node, replace_node(code, node, f"tuple(sorted{inside})")))
            case ast.BinOp(left, ast.Add(), right) if "str" in (callee(left), callee(right)):
                sides = (
                    s.args[0] if isinstance(s, ast.Call) and callee(s) == "str" else s
                    for s in (left, right)
                )
                glued.append(
                    (node, replace_node(code, node, f"({', '.join(map(code.show, sides))})"))
                )
            case ast.JoinedStr([ast.FormattedValue(left), ast.FormattedValue(right)]):
                glued.append(
                    (node, replace_node(code, node, f"({code.key(left)}, {code.key(right)})"))
                )
    yield from repair_each_then_all(_COLLIDES, summed)
    yield from repair_each_then_all(_COLLIDES, glued)


@evidence("delimiter-in-data")
def separator_in_the_input(code: ParsedCode, failure: Failure) -> Evidence | None:
    encoder, case = failure.entry(code), failure.verdict.case
    if not encoder or not case or calls(encoder, "len"):
        return None
    texts = list(_strings(case.args))
    for mark in code.own(encoder, ast.Constant):
        sign = mark.value if not isinstance(code.parent[mark], ast.Expr) else None
        if isinstance(sign, str) and sign and any(sign in text for text in texts):
            seen = f"The failing input holds {sign!r}, which your encoding gives a meaning."
            return Evidence(seen, mark, "The data may hold this text too.")
    return None


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _strings(item)
