"""Makes the edits that put another value, name or call in an expression's place."""

import ast
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice, product

from trainer.diagnosis.repair.generic.calls import confused_with, other_calls, other_functions
from trainer.diagnosis.repair.generic.constants import is_literal, other_constants
from trainer.diagnosis.repair.generic.replacing import Replacement, replacing
from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.nodes import callee, names_in, offset
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.value_types import LINKS, ValueType, type_of, type_of_name

_MOST_FROM_ELSEWHERE = 12


def edits(code: ParsedCode, node: ast.AST) -> Iterator[Edit]:
    if not isinstance(node, ast.expr) or isinstance(node, ast.Starred):
        return
    parent = code.parent[node]
    if isinstance(node, ast.Attribute):
        end = code.span(node)[1]
        for new in confused_with(code, node):
            yield slip(EditKind.ATTRIBUTE, 1, node, new, Splice(end - len(node.attr), end, new))
    if isinstance(node, ast.Slice):
        options = _slices(code, node)
    elif getattr(parent, "func", None) is node:
        options = other_functions(code, node)
    elif isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
        options = _variables(code, node, 3)
    elif isinstance(parent, ast.Expr):
        options = other_calls(code, node)
    elif isinstance(parent, ast.UnaryOp) and isinstance(node, ast.Constant):
        return
    else:
        options = _values(code, node)
    for kind, cost, new in options:
        if new != code.show(node):
            yield replacing(code, kind, cost, node, new)


def _values(code: ParsedCode, node: ast.expr) -> Iterator[Replacement]:
    if is_literal(node):
        yield from other_constants(code, node)
    else:
        yield from _variables(code, node, 2)
        yield from _wrappings(code, node)
        yield from other_calls(code, node)
    yield from _from_elsewhere(code, node)
    match node:
        case ast.Subscript(owner, ast.Slice()) | ast.Attribute(owner):
            if code.key(owner) != "self":
                yield EditKind.UNWRAP, 2, code.show(owner)
        case ast.Subscript(owner, index):
            yield EditKind.UNWRAP, 2, code.show(index)
            yield EditKind.UNWRAP, 3, code.show(owner)
            alike = (n for n in code.every(ast.Subscript) if code.key(n.value) == code.key(owner))
            yield from ((EditKind.VARIABLE, 3, code.show(other)) for other in alike)
            if isinstance(owner, ast.Subscript) and not isinstance(owner.slice, ast.Slice):
                for down, right in product((1, -1), repeat=2):
                    cell = f"[{code.shifted(owner.slice, down)}][{code.shifted(index, right)}]"
                    yield EditKind.OFF_BY_ONE, 2, code.operand(owner.value) + cell
            yield EditKind.WRAP, 3, f"{code.operand(owner)}.get({code.show(index)}, 0)"
            yield EditKind.WRAP, 4, f"{code.operand(owner)}.get({code.show(index)}, [])"
        case ast.BinOp(ast.List([row]), ast.Mult(), times) if not isinstance(row, ast.Constant):
            yield EditKind.ALIASING, 1, f"[{code.show(row)} for _ in range({code.show(times)})]"
        case ast.BinOp(left, ast.FloorDiv(), right):
            quotient = f"{code.operand(left, ast.Div)} / {code.operand(right)}"
            yield EditKind.WRAP, 3, f"int({quotient})"
            yield EditKind.WRAP, 2, f"{code.show(node)} * {code.operand(right)}"  # a block's start
            yield EditKind.WRAP, 3, f"math.ceil({quotient})"
        case ast.List([item]):
            yield EditKind.UNWRAP, 3, code.show(item)
        case ast.List(items) | ast.Tuple(items) if 1 < len(items) <= 8:
            inside = ", ".join(map(code.show, items))
            yield EditKind.WRAP, 4, f"({inside})" if isinstance(node, ast.List) else f"[{inside}]"
            for dropped in items:
                kept = ", ".join(code.show(item) for item in items if item is not dropped)
                yield (
                    EditKind.UNWRAP,
                    4,
                    f"[{kept}]" if isinstance(node, ast.List) else f"({kept},)",
                )


def _variables(code: ParsedCode, node: ast.expr, cost: int) -> Iterator[Replacement]:
    key, visible = code.key(node), code.visible(node)
    if key == "self" or not (isinstance(node, ast.Name) or key.startswith("self.")):
        return
    if not isinstance(node, ast.Name | ast.Attribute) or key.count(".") > 1:
        return
    value_type = type_of(code, node)
    if key not in visible:
        yield from ((EditKind.VARIABLE, 1, name) for name in get_close_matches(key, visible, 2))
    yield EditKind.SCOPE, 1 if key not in visible else 4, f"self.{key}".removeprefix("self.self.")
    for name in visible:
        other = type_of_name(code, name)
        if value_type is other or ValueType.UNKNOWN in (value_type, other):
            yield EditKind.VARIABLE, cost + (value_type is not other), name
        elif (value_type, other) == (ValueType.NUMBER, ValueType.CONTAINER) and cost < 3:
            yield EditKind.VARIABLE, 4, f"len({name})"
        if (
            other is ValueType.CONTAINER
            and value_type in (ValueType.NUMBER, ValueType.UNKNOWN)
            and cost < 3
        ):
            yield EditKind.VARIABLE, 3 if f"{name}[{key}]" in code.text else 4, f"{name}[{key}]"


def _wrappings(code: ParsedCode, node: ast.expr) -> Iterator[Replacement]:
    parent, value_type = code.parent[node], type_of(code, node)
    text, tight = code.show(node), code.operand(node)
    if text == "self" or isinstance(node, ast.Lambda | ast.GeneratorExp | ast.BoolOp):
        return
    is_owner = isinstance(parent, ast.Attribute | ast.Subscript) and parent.value is node
    is_result = isinstance(parent, ast.Return | ast.Assign | ast.AugAssign)
    if value_type in (ValueType.NODE, ValueType.UNKNOWN):
        for field in (*LINKS, "val"):
            if f".{field}" in code.text or (field == "val" and value_type is ValueType.NODE):
                yield EditKind.WRAP, 2 if value_type is ValueType.NODE else 4, f"{tight}.{field}"
    if is_owner or value_type in (ValueType.NODE, ValueType.BOOLEAN) or code.is_condition(node):
        if value_type is ValueType.BOOLEAN and is_result:
            yield EditKind.CONDITION, 3, f"not {text}"
        return
    if value_type is not ValueType.CONTAINER:
        inside_sum = isinstance(parent, ast.BinOp) and offset(parent)[0] is node
        for by in () if inside_sum else (1, -1):
            yield (
                EditKind.OFF_BY_ONE,
                1 if value_type is ValueType.NUMBER else 2,
                code.shifted(node, by),
            )
        difference = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub)
        yield EditKind.WRAP, 2 if difference else 3, f"abs({text})"
        yield EditKind.WRAP, 3 if is_result or isinstance(node, ast.Call) else 4, f"max({text}, 0)"
        yield from (
            (EditKind.WRAP, 4, new) for new in (f"-{tight}", f"str({text})", f"int({text})")
        )
        yield EditKind.WRAP, 4, f"[{text}]"
        if is_result or isinstance(parent, ast.Call):
            for name in code.visible(node):
                if type_of_name(code, name) is ValueType.NUMBER and value_type is ValueType.NUMBER:
                    yield from ((EditKind.WRAP, 5, f"{tight} {sign} {name}") for sign in "+-")
    if value_type is not ValueType.NUMBER:
        cost = 3 if value_type is ValueType.CONTAINER else 4
        for call in ("sorted", "list", "len"):
            yield EditKind.WRAP, cost, f"{call}({text})"
        for call in ("tuple", "set", '"".join', '" ".join', "sum", "max"):
            yield EditKind.WRAP, cost + 1, f"{call}({text})"
        for ending in ("[:]", "[::-1]"):
            yield EditKind.WRAP, cost, f"{tight}{ending}"
        for ending in ("[0]", "[-1]", "[1:]", "[:-1]", ".lower()", ".strip()", ".items()"):
            yield EditKind.WRAP, cost + 1, f"{tight}{ending}"
        if isinstance(parent, ast.For):
            yield from ((EditKind.WRAP, 3, f"{f}({text})") for f in ("enumerate", "range", "set"))
            yield EditKind.WRAP, 3, f"range(len({text}))"
        if isinstance(node, ast.Attribute):
            yield EditKind.WRAP, 3, f"{text}()"


def _slices(code: ParsedCode, node: ast.Slice) -> Iterator[Replacement]:
    low, high = (code.show(bound) if bound else "" for bound in (node.lower, node.upper))
    if node.step:
        return
    for new in (
        f"{low}:",
        f":{high}",
        f"{high}:{low}",
        f"{low or 1}:{high}",
        f"{low}:{high or -1}",
    ):
        yield EditKind.OFF_BY_ONE, 3, new
    if low and node.upper:
        yield EditKind.WRAP, 3, f"{low}:{low} + {code.operand(node.upper, ast.Add)}"
    for name in code.visible(node) if bool(low) != bool(high) else ():
        if type_of_name(code, name) is ValueType.NUMBER:
            yield EditKind.VARIABLE, 4, f"{low or name}:{high or name}"


def _from_elsewhere(code: ParsedCode, node: ast.expr) -> Iterator[Replacement]:
    """Yields expressions of the same type that the code has elsewhere."""
    if isinstance(node, ast.Name | ast.Subscript | ast.BinOp | ast.Call | ast.Constant):
        value_type, known = type_of(code, node), {*code.visible(node), "self", "len"}
        fitting = (
            e
            for e, its_type, names in _short_expressions(code)
            if its_type is value_type and names <= known
        )
        yield from ((EditKind.VARIABLE, 5, e) for e in islice(fitting, _MOST_FROM_ELSEWHERE))


@lru_cache(maxsize=4)
def _short_expressions(code: ParsedCode) -> list[tuple[str, ValueType, set[str]]]:
    found = {
        code.key(node): (code.show(node), type_of(code, node), names_in(node))
        for node in code.every(ast.expr)
        if isinstance(node, ast.Subscript | ast.BinOp) or callee(node) == "len"
    }
    return [phrase for key, phrase in found.items() if len(key) <= 24]
