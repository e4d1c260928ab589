"""Finds the statements that would undo a change to a list, a set, a cell or a counter."""

import ast
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from trainer.syntax.nodes import assignments, base, callee, find, position
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.value_types import ValueType, type_of

_OPPOSITE: dict[type[ast.operator], str] = {
    ast.Add: "-",
    ast.Sub: "+",
    ast.Mult: "//",
    ast.BitOr: "^",
    ast.BitXor: "^",
    ast.LShift: ">>",
}
_MOST = 6


class Inverse(NamedTuple):
    """An Inverse is the lines of code that undo one statement."""

    lines: tuple[str, ...]
    setup: tuple[str, ...] = ()
    """What has to run before the change, to remember the old value."""


def inverses(code: ParsedCode, statement: ast.stmt) -> list[Inverse]:
    """Returns the ways to undo a statement, the likeliest first, or none if it has no undo."""
    return list(dict.fromkeys(_inverses(code, statement)))[:_MOST]


def _inverses(code: ParsedCode, statement: ast.stmt) -> Iterator[Inverse]:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(path, "append"), [ast.Call() as taken])) if callee(
            taken
        ).startswith("pop"):
            back = _of_call(code, taken, f"{code.show(path)}.pop()")
            yield from (Inverse((line,)) for line in back)
            yield Inverse((f"{code.show(path)}.pop()",))
        case ast.Expr(ast.Call(ast.Attribute(owner, "pop" | "popleft" as method), given) as call):
            end = code.show(given[0]) if given else "-1" if method == "pop" else "0"
            saved = code.fresh_name("taken")
            setup = (f"{saved} = {code.show(owner)}[{end}]",)
            yield from (Inverse((line,), setup) for line in _of_call(code, call, saved))
        case ast.Delete([ast.Subscript(owner, index) as cell]) if not isinstance(index, ast.Slice):
            saved = code.fresh_name("taken")
            setup = (f"{saved} = {code.show(cell)}",)
            yield Inverse((f"{code.show(owner)}.insert({code.show(index)}, {saved})",), setup)
            yield Inverse((f"{code.show(cell)} = {saved}",), setup)
        case ast.Expr(ast.Call() as call):
            yield from (Inverse((line,)) for line in _of_call(code, call, ""))
        case ast.Assign([ast.Name() | ast.Tuple() as target], ast.Call() as call) if callee(
            call
        ).startswith("pop"):
            yield from (Inverse((line,)) for line in _of_call(code, call, code.key(target)))
        case ast.AugAssign(target, operator, value):
            yield from (Inverse((line,)) for line in _of_step(code, target, operator, value))
        case ast.Assign([target], ast.BinOp(left, operator, value)) if code.key(left) == code.key(
            target
        ):
            name = code.show(target)
            if type_of(code, value) is ValueType.CONTAINER:
                yield Inverse((f"{name} = {name}[:-1]",))
            yield from (Inverse((line,)) for line in _of_step(code, target, operator, value))
        case ast.Assign():
            yield from _of_assignment(code, statement)
        case ast.For(_, _, body, []) | ast.If(_, body, []) if body[0].lineno > statement.lineno:
            parts = [inverses(code, inner)[:1] for inner in body]
            if all(parts) and not any(part.setup for [part] in parts):
                header = code.lines[statement.lineno - 1].strip()
                lines = (f"\t{line}" for [part] in reversed(parts) for line in part.lines)
                yield Inverse((header, *lines))


def _of_call(code: ParsedCode, call: ast.Call, result: str) -> Iterator[str]:
    parts = [code.show(part) for part in call.args]
    name, given = callee(call), ", ".join(parts)
    if helper := next((f for f in code.functions if f.name == name), None):
        prefix = code.show(call.func).removesuffix(name)
        named = dict(zip(code.parameters(helper), parts))
        for other in (
            f for f in code.functions if f is not helper and f is not code.function_of(call)
        ):
            wanted = code.parameters(other)
            if wanted and set(wanted) <= set(named):
                yield f"{prefix}{other.name}({', '.join(named[each] for each in wanted)})"
            elif len(wanted) == len(parts):
                yield f"{prefix}{other.name}({given})"
        opposites = {"True": "False", "False": "True", "1": "-1"}
        yield f"{prefix}{name}({', '.join(opposites.get(part, part) for part in parts)})"
        return
    if not isinstance(call.func, ast.Attribute):
        return
    owner = code.show(call.func.value)
    match name, parts:
        case "append", _:
            yield f"{owner}.pop()"
        case "appendleft", _:
            yield f"{owner}.popleft()"
        case "add", _:
            yield f"{owner}.remove({given})"
        case "remove" | "discard", _:
            yield f"{owner}.add({given})"
            for loop in code.loops_around(call)[:1]:
                for index in find(getattr(loop, "target", loop), ast.Name)[:1]:
                    yield f"{owner}.insert({index.id}, {given})"
            yield f"{owner}.append({given})"
        case "insert", [place, _]:
            yield f"{owner}.pop({place})"
        case "extend", _:
            yield f"del {owner}[len({owner}) - len({given}) :]"
        case "update", _:
            yield f"{owner}.difference_update({given})"
        case "pop" | "popleft", _ if result:
            if parts:
                yield f"{owner}.insert({parts[0]}, {result})"
                yield f"{owner}[{parts[0]}] = {result}"
            yield f"{owner}.append({result})"
            if name == "popleft":
                yield f"{owner}.appendleft({result})"
            yield f"{owner}.add({result})"


def _of_step(
    code: ParsedCode, target: ast.expr, operator: ast.operator, value: ast.expr
) -> Iterator[str]:
    name, text = code.show(target), code.show(value)
    if isinstance(value, ast.List | ast.Tuple) and len(value.elts) == 1:
        yield f"{name}.pop()"
        yield f"{name} = {name}[:-1]"
        return
    if isinstance(operator, ast.BitAnd) and isinstance(value, ast.UnaryOp):
        yield f"{name} |= {code.show(value.operand)}"
    if sign := _OPPOSITE.get(type(operator)):
        yield f"{name} {sign}= {text}"
    if isinstance(operator, ast.Sub):
        yield f"{name} |= {text}"
    if isinstance(operator, ast.Add) and type_of(code, target) is not ValueType.NUMBER:
        yield f"{name} = {name}[:-1]"
        yield f"del {name}[-len({text}) :]"
        yield f"{name} = {name}[: -len({text})]"


def _of_assignment(code: ParsedCode, statement: ast.Assign) -> Iterator[Inverse]:
    pairs = assignments(statement)
    targets, values = ([code.key(node) for node in side] for side in zip(*pairs))
    if len(pairs) > 1 and sorted(targets) == sorted(values):  # a swap undoes itself
        yield Inverse((code.show(statement),))
        return
    cells = [pair for pair in pairs if isinstance(pair[0], ast.Subscript | ast.Attribute)]
    if not cells:
        return
    names = [code.show(cell) for cell, _ in cells]
    options = (_old_values(code, statement, *pair)[:4] for pair in cells)
    for olds in list(product(*options))[: _MOST - 2]:
        if len(set(olds)) == 1:
            yield Inverse((" = ".join([*names, olds[0]]),))
        else:
            yield Inverse((f"{', '.join(names)} = {', '.join(olds)}",))
    yield Inverse((f"del {', '.join(names)}",))
    saved = code.fresh_name("before")
    yield Inverse((f"{', '.join(names)} = {saved}",), (f"{saved} = {', '.join(names)}",))


def _old_values(code: ParsedCode, statement: ast.stmt, cell: ast.expr, new: ast.expr) -> list[str]:
    """Guesses a cell's old value: a saved copy, the opposite, a compared or an initial value."""
    key, table = code.key(cell), code.key(base(cell))
    found = [
        code.key(target)
        for earlier in code.every(ast.Assign)
        if position(earlier) <= position(statement)
        for target, value in assignments(earlier)
        if code.key(value) == key and isinstance(target, ast.Name)
    ]
    found += {"True": ["False"], "False": ["True"], "1": ["0"]}.get(code.key(new), [])
    for test in code.every(ast.Compare):
        left, right = test.left, test.comparators[0]
        is_constant = isinstance(right, ast.Constant | ast.UnaryOp)
        if code.key(left) == key or (
            is_constant and code.key(base(left)) == table != code.key(left)
        ):
            found.append(code.show(right))
    for start in code.values_of(table) or code.every(ast.ListComp):  # made elsewhere, and passed in
        found += [
            code.show(n.elts[0]) for n in ast.walk(start) if isinstance(n, ast.List) and n.elts
        ]
    return [old for old in dict.fromkeys(found) if old != code.show(new)]
