"""Holds the rules for a diagonal that is untested, has the wrong key, or shares the other's set."""

import ast
import re
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.rules import Evidence, evidence, labels, repairs
from trainer.syntax.edits import Edit, EditKind, repair
from trainer.syntax.nodes import assignments, callee, find
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import recursions
from trainer.syntax.rewriting import insert_after, replace_node, replace_operator
from trainer.syntax.splices import Splice

_KEY = "The key on this line does not name one diagonal, or not the one that it is used for."
_UNTESTED = "This test lets a square through although one of its diagonals is under attack."


class _KeyUse(NamedTuple):
    """A _KeyUse is a diagonal's key, and the set, table or mask that it is used with."""

    table: ast.expr
    key: ast.expr


@evidence("diagonal-key")
def uses_an_absolute_difference(code: ParsedCode, failure: Failure) -> Evidence | None:
    for use in _uses(code):
        if callee(use.key) == "abs":
            seen = "A key is an absolute difference, which two different diagonals share."
            return Evidence(seen, use.key, _KEY)
    return None


@repairs("diagonal-key")
def right_keys(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    uses = _uses(code)
    tables = list(dict.fromkeys(code.key(use.table) for use in uses))
    sums = [(code.key(use.table), s) for use in uses for s in _sums(use.key)[:1]]
    options = []
    for rising, falling in permutations(tables, 2):
        wanted = {rising: ast.Add, falling: ast.Sub}
        options.append([s for table, s in sums if not isinstance(s.op, wanted.get(table, ast.AST))])
    for wrong in sorted(filter(None, options), key=len):
        yield repair(wrong[0], _KEY, *(_flip(code, site) for site in wrong))
    folded = [call for call in code.every(ast.Call) if callee(call) == "abs" and _sums(call)]
    for shift in ("", *(f" + {name}" for name in code.visible(folded[0]))) if folded else ():
        yield repair(
            folded[0], _KEY, *(replace_node(code, c, code.show(c.args[0]) + shift) for c in folded)
        )
    for table in tables:
        own = [use for use in uses if code.key(use.table) == table]
        falling_uses = [u for u in own if any(isinstance(s.op, ast.Sub) for s in _sums(u.key)[:1])]
        if 0 < len(falling_uses) < len(own) and (made := _second_table(code, table)):
            hint = "Both kinds of diagonal go into one set here, so their keys collide."
            renames = (replace_node(code, use.table, made[0]) for use in falling_uses)
            yield repair(falling_uses[0].key, hint, made[1], *renames)


@repairs("diagonal-key")
def test_the_other_diagonal(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    tests = [s.test for s in code.every(ast.If)]
    tests += [
        s.value for s in code.every(ast.Return) if isinstance(s.value, ast.BoolOp | ast.UnaryOp)
    ]
    attacks = [attack for use in _uses(code) for attack in _attacks(code, use)]
    for test in tests:
        mirrored = [new for part in find(test, ast.Compare) for new in _other_slopes(code, part)]
        for attacked, free in dict.fromkeys([*attacks, *((text, text) for text in mirrored)]):
            for new in (
                f"{code.show(test)} or {attacked}",
                f"{code.operand(test, ast.And)} and {free}",
            ):
                yield repair(test, _UNTESTED, replace_node(code, test, new), broad=True)
    for recursion in recursions(code):
        shifted = [p for p in recursion.parameters if any(map(_shifts, recursion.arguments(p)))]
        for union in code.own(recursion.function, ast.BinOp):
            for name in shifted if isinstance(union.op, ast.BitOr) else ():
                new = f"{code.show(union)} | {name}"
                yield repair(union, _UNTESTED, replace_node(code, union, new), broad=True)
    yield from _tracking_the_other(code)


@labels(
    "diagonal-key",
    EditKind.OPERATOR,
    EditKind.WRAP,
    EditKind.UNWRAP,
    EditKind.VARIABLE,
    EditKind.OPERANDS,
    hint=_KEY,
)
def within_a_key(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    node = edit.node
    assert node
    if any(
        _builds_text(part) for part in (node, *code.around(node)) if isinstance(part, ast.BinOp)
    ):
        return False
    if edit.kind is EditKind.OPERATOR:
        return node in _sums(node) or edit.new in ("<<", ">>")
    if edit.kind is EditKind.WRAP:
        return edit.new.startswith("abs(") and bool(_sums(node))
    return any(node is use.table or code.within(node, use.key) for use in _uses(code))


def _sums(node: ast.AST) -> list[ast.BinOp]:
    """Returns the sums and differences of two coordinates."""
    return [
        part
        for part in find(node, ast.BinOp)
        if isinstance(part.op, ast.Add | ast.Sub)
        and all(isinstance(side, ast.Name | ast.Subscript) for side in (part.left, part.right))
    ]


def _builds_text(node: ast.expr) -> bool:
    """Says whether it builds a string: the `n - c - 1` in a row of dots is no diagonal."""
    return any(isinstance(part.value, str) for part in find(node, ast.Constant))


def _shifts(node: ast.expr) -> bool:
    return any(isinstance(part.op, ast.LShift | ast.RShift) for part in find(node, ast.BinOp))


def _flip(code: ParsedCode, site: ast.BinOp) -> Splice:
    return replace_operator(
        code, site.left, site.right, "-" if isinstance(site.op, ast.Add) else "+"
    )


def _mirrored(code: ParsedCode, node: ast.stmt | ast.expr) -> str:
    text = code.key(node)
    swaps = {
        code.key(s): re.sub(
            r" [+-] ", " - " if isinstance(s.op, ast.Add) else " + ", code.key(s), count=1
        )
        for s in _sums(node)
    }
    return (
        re.sub("|".join(map(re.escape, swaps)), lambda found: swaps[found[0]], text)
        if swaps
        else text
    )


def _other_slopes(code: ParsedCode, test: ast.Compare) -> Iterator[str]:
    """Turns a test that two squares share one kind of diagonal into tests for the other kind."""
    left, right = test.left, test.comparators[0]
    if left in _sums(left) and right in _sums(right):
        (a, b), (c, d) = ([code.show(s.left), code.show(s.right)] for s in _sums(test)[:2])
        sign = "==" if isinstance(test.ops[0], ast.Eq) else "!="
        yield from (f"{a} - {b} {sign} {other}" for other in (f"{c} - {d}", f"{d} - {c}"))
        yield f"{a} + {b} {sign} {c} + {d}"


def _uses(code: ParsedCode) -> list[_KeyUse]:
    pairs: list[tuple[ast.expr, ast.expr]] = []
    for node in code.nodes:
        match node:
            case ast.Compare(key, [ast.In() | ast.NotIn()], [table]) | ast.Subscript(table, key):
                pairs.append((table, key))
            case ast.Call(ast.Attribute(table, "add" | "append" | "remove" | "discard"), [key]):
                pairs.append((table, key))
            case ast.BinOp(table, ast.BitOr() | ast.Add(), ast.Set([key]) | ast.List([key])):
                pairs.append((table, key))
            case ast.BinOp(table, ast.BitOr() | ast.BitAnd(), key):
                pairs.append((table, key))
            case ast.AugAssign(table, ast.BitOr() | ast.BitXor(), key):
                pairs.append((table, key))
    return [
        _KeyUse(table, key)
        for table, key in pairs
        if isinstance(table, ast.Name | ast.Attribute)
        and not _builds_text(key)
        and any(map(_sums, (key, *code.values_of(code.key(key)))))
    ]


def _attacks(code: ParsedCode, use: _KeyUse) -> Iterator[tuple[str, str]]:
    table, key = code.show(use.table), code.show(use.key)
    match code.parent[use.key]:
        case ast.Subscript():
            yield f"{table}[{key}]", f"not {table}[{key}]"
            yield f"not {table}[{key}]", f"{table}[{key}]"
        case ast.BinOp() | ast.AugAssign():
            yield f"{table} & {code.operand(use.key)}", f"not {table} & {code.operand(use.key)}"
        case _:
            yield f"{key} in {table}", f"{key} not in {table}"


def _second_table(code: ParsedCode, table: str) -> tuple[str, Splice] | None:
    """Returns the name of a new table like this one, and the splice that makes it."""
    name = code.fresh_name(f"{table}_other")
    for statement in code.every(ast.stmt):
        for target, value in assignments(statement):
            if code.key(target) == table:
                return name, insert_after(code, statement, f"{name} = {code.show(value)}")
    return None


def _tracking_the_other(code: ParsedCode) -> Iterator[Edit]:
    """Where only one kind of diagonal is tracked, does all the same for the other kind."""
    uses = _uses(code)
    tables = {code.key(use.table) for use in uses}
    if len(tables) != 1 or not (made := _second_table(code, table := tables.pop())):
        return

    def mirror(node: ast.stmt | ast.expr) -> str:
        return re.sub(rf"\b{re.escape(table)}\b", made[0], _mirrored(code, node))

    splices, tests = [made[1]], []
    for use in uses:
        statement, part = code.statement_of(use.key), code.parent[use.key]
        if isinstance(statement, ast.Expr | ast.Assign):
            splices.append(insert_after(code, statement, mirror(statement)))
        elif isinstance(part, ast.expr):
            part = outer if isinstance(outer := code.parent[part], ast.UnaryOp) else part
            joiner = "and" if "not " in code.key(part) else "or"
            splices.append(replace_node(code, part, f"{code.show(part)} {joiner} {mirror(part)}"))
            tests.append(part)
    if tests:
        yield repair(tests[0], _UNTESTED, *splices, broad=True)
