"""Proposes another value: one more or less, another constant or variable, a step more or fewer."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from tree_sitter import Node

from trainer.diagnosis.repair.trees.editing import COMPARISONS, EQUALITIES, Editing
from trainer.grammar.nodes import Kind, around, holds, kind_of, part, parts
from trainer.grammar.variables import NUMBER
from trainer.syntax.edits import Edit, EditKind

LOWEST = re.compile(r"(Integer|Long|Number)\.MIN_\w+|L*(INT|LONG)_MIN|-Infinity")
HIGHEST = re.compile(r"(Integer|Long|Number)\.MAX_\w+|L*(INT|LONG)_MAX|Infinity")
_SIZE = re.compile(r"(\w+)(\[0\])?(\.length|\.size\(\))")
_LETTERS = {"a": "A", "A": "a", "0": "1", "1": "0", "O": "X", "X": "O", "(": ")", ")": "(", " ": ""}
_LINKS = ("next", "left", "right")
_LARGEST_NUDGED = 130
_VALUES = (Kind.NAME, Kind.MEMBER, Kind.INDEX, Kind.CALL, Kind.BINARY, Kind.BRACKETS)


def edits(code: Editing) -> Iterator[Edit]:
    for propose in (_off_by_one, _constants, _variables, _fewer_steps, _more_steps):
        yield from propose(code)


def _stands_alone(code: Editing, node: Node) -> bool:
    """Says whether it is a whole argument, index, value or side of a comparison."""
    parent = node.parent
    assert parent
    if kind_of(parent) is Kind.BINARY:
        return code.operator(parent) in COMPARISONS
    holders = (Kind.ARGUMENTS, Kind.RETURN, Kind.LIST, Kind.TERNARY)
    is_listed = kind_of(parent) in holders or parent.type.endswith(("_list", "dimensions_expr"))
    return is_listed or node in (part(parent, role) for role in ("index", "value", "right"))


def _numbers(code: Editing) -> Iterator[Node]:
    for node in code.every(*_VALUES):
        is_sum = kind_of(node) is not Kind.BINARY or code.operator(node) in "+-*/%"
        is_extreme = LOWEST.fullmatch(code.show(node)) or HIGHEST.fullmatch(code.show(node))
        kinds = (NUMBER,) if code.syntax.wide else (NUMBER, "")
        if is_sum and not is_extreme and _stands_alone(code, node) and code.type_of(node) in kinds:
            yield node


def _off_by_one(code: Editing) -> Iterator[Edit]:
    for node in _numbers(code):
        last = parts(node)[-1] if code.operator(node) in ("+", "-") and parts(node) else None
        is_left = kind_of(node.parent) is Kind.BINARY and node == parts(node.parent)[0]
        cost = 2 + (is_left or kind_of(node) is Kind.INDEX) + (not code.type_of(node))
        if kind_of(last) is not Kind.NUMBER:
            for sign in "+-":
                yield code.change(EditKind.OFF_BY_ONE, cost, node, f"{code.show(node)} {sign} 1")
    for node, left, right in code.binary("+", "-"):
        for kept, dropped in ((left, right), (right, left))[: 1 + (code.operator(node) == "+")]:
            is_one = kind_of(dropped) is Kind.NUMBER
            kind, cost = (EditKind.OFF_BY_ONE, 1) if is_one else (EditKind.UNWRAP, 3)
            yield code.change(kind, cost, node, code.show(kept))


def _constants(code: Editing) -> Iterator[Edit]:
    lowest, highest = code.syntax.extremes
    for node in code.every(
        Kind.NUMBER, Kind.UNARY, Kind.MEMBER, Kind.NAME, Kind.BOOLEAN, Kind.TEXT
    ):
        text, others = code.show(node), list[tuple[int, str]]()
        is_first = _stands_alone(code, node) and kind_of(node.parent) not in (
            Kind.BINARY,
            Kind.INDEX,
        )
        if kind_of(node.parent) is Kind.UNARY:
            continue
        if re.fullmatch(r"-?\d{1,3}", text) and abs(number := int(text)) <= _LARGEST_NUDGED:
            others = [(2, str(number + 1)), (2, str(number - 1)), *[(2, "2.0")] * (number == 2)]
            others += [(3, other) for other in ("0", "1", lowest, highest)] if is_first else []
            others += [(2, other) for other in _starts(code, node)] if is_first else []
        elif LOWEST.fullmatch(text):
            others = [(2, highest), (2, lowest), (2, "0"), (3, "-1")]
        elif HIGHEST.fullmatch(text):
            others = [(2, lowest), (3, "0"), (3, "-1")]
        elif kind_of(node) is Kind.BOOLEAN:
            others = [(2, "false" if text == "true" else "true")]
        elif kind_of(node) is Kind.TEXT and text[1:-1] in _LETTERS:
            others = [(2, f"{text[0]}{_LETTERS[text[1:-1]]}{text[-1]}")]
            others += [(2, text[1:-1])] * text[1:-1].isdigit()
        if text in ("0", "1") and code.operator(node.parent) in (*EQUALITIES, "="):
            others.append((1, f"'{text}'"))
        for cost, new in others:
            if new != text:
                yield code.change(EditKind.CONSTANT, cost, node, new)


def _starts(code: Editing, node: Node) -> Iterator[str]:
    """Yields what is often meant where a plain number stands: a variable, or a first item."""
    for name, variable in code.variables.visible(node).items():
        kind = code.type_of(variable)
        if kind == NUMBER:
            yield name
            yield from [f"{name} + 1"] * (kind_of(around(node, Kind.BLOCK, Kind.FOR)) is Kind.FOR)
        elif variable.is_parameter and kind in ("int[]", "vector<int>", "[]", "number[]"):
            yield from (f"{name}[0]", code.length_of(variable.node, kind))


def _variables(code: Editing) -> Iterator[Edit]:
    variables = code.variables
    for node in (use for use in variables.uses if use in code.tree.in_solution):
        name, visible, kind = code.show(node), variables.visible(node), code.type_of(node)
        if name not in visible:
            close = get_close_matches(name, visible) if name[0].islower() else []
            close += [f"this.{name}"] * (f"this.{name}" in code.tree.text)
            yield from (code.change(EditKind.VARIABLE, 1, node, other) for other in close)
            continue
        alike = [
            other
            for other in reversed(visible)
            if other != name and (node not in variables.targets or other in variables.changed)
            if code.type_of(visible[other]) in ((kind,) if code.syntax.wide else (kind, ""))
            or not kind
        ]
        for place, other in enumerate(alike):
            cost = 2 + (place > 1) + (place > 4) + (code.type_of(visible[other]) != kind)
            yield code.change(EditKind.VARIABLE, cost, node, other)
    for node in code.every(Kind.MEMBER, Kind.CALL):  # a grid's width for its height
        size = _SIZE.fullmatch(code.show(node))
        if size and code.type_of(node) and re.search(rf"\b{size[1]}\[[^]]*\][.\[]", code.tree.text):
            yield code.change(
                EditKind.VARIABLE, 2, node, f"{size[1]}{'[0]' * (not size[2])}{size[3]}"
            )


def _fewer_steps(code: Editing) -> Iterator[Edit]:
    for node in code.every(Kind.INDEX, Kind.MEMBER, Kind.CALL):
        call = code.tree.calls.get(node)
        inner = [part(node, "index")] if code.type_of(node) in (NUMBER, "") else []
        if code.show(part(node, "member")) in (*_LINKS, "val"):
            inner = [part(node, "owner")]
        elif call and code.show(call.name) in ("min", "max", "abs"):
            inner = [*call.arguments]
        for kept in filter(None, inner):
            if node not in code.variables.targets or kind_of(node) is Kind.MEMBER:
                yield code.change(EditKind.UNWRAP, 3 - (not call), node, code.show(kept))


def _more_steps(code: Editing) -> Iterator[Edit]:
    arrow, larger = code.arrow, code.syntax.larger
    used = {code.show(part(node, "member")) for node in code.every(Kind.MEMBER)}
    for node in code.every(Kind.NAME, Kind.MEMBER):
        is_a_node = re.match(r"(List|Tree)?[Nn]ode", code.type_of(node))
        if is_a_node and (kind_of(node) is Kind.MEMBER or node in code.variables.uses):
            for link in sorted(used & {*_LINKS, *["val"] * (not code.syntax.wide)}):
                yield code.change(EditKind.WRAP, 2, node, f"{code.show(node)}{arrow}{link}")
    for node in _numbers(code):
        text, parent = code.show(node), node.parent
        assert parent
        if kind_of(parent) is Kind.ASSIGNMENT and code.operator(parent) == "=":
            for name in ("max", "min"):
                best = f"{larger}{name}({code.show(parts(parent)[0])}, {text})"
                yield code.change(EditKind.OVERWRITE, 2, node, best)
        is_size = re.search(r"\.(size|length)\b", text)
        if not is_size and (code.operator(node) == "-" or kind_of(node) is Kind.CALL):
            yield code.change(EditKind.WRAP, 3, node, f"{larger}max(0, {text})")
            yield code.change(EditKind.WRAP, 3, node, f"{larger}abs({text})")
        if not is_size and kind_of(node) is not Kind.BINARY:
            yield from (
                code.change(EditKind.WRAP, 3, node, f"{a}[{text}]") for a in _lists(code, node)
            )
    for _, _, right in code.binary(*COMPARISONS):
        if _stands_alone(code, right) and kind_of(right) is Kind.NAME:
            yield code.change(EditKind.WRAP, 4, right, f"-{code.show(right)}")


def _lists(code: Editing, index: Node) -> list[str]:
    """Lists the arrays that the same function indexes by this, or by what a stack gives."""
    function, text = around(index, Kind.FUNCTION), code.show(index)
    cells = (n for n in code.every(Kind.INDEX) if function and holds(function, n))
    by_it = (n for n in cells if kind_of(index) is Kind.CALL or code.show(part(n, "index")) == text)
    owners = {
        code.show(part(node, "owner")) for node in by_it if code.type_of(node) in (NUMBER, "")
    }
    return [] if kind_of(index.parent) is Kind.INDEX else sorted(filter(str.isidentifier, owners))
