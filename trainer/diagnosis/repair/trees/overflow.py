"""Proposes the cures of a number that does not fit: a wider type, or a sum that stays small."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from tree_sitter import Node

from trainer.diagnosis.repair.trees.editing import COMPARISONS, Editing
from trainer.diagnosis.repair.trees.values import HIGHEST
from trainer.grammar.nodes import (
    Kind,
    around,
    holds,
    kind_of,
    line_of,
    part,
    parts,
    unbracketed,
    walk,
)
from trainer.grammar.variables import NUMBER, Variable
from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind

_ARITHMETIC = ("+", "-", "*", "<<")


def wider_values(code: Editing) -> Iterator[Edit]:
    yield from _midpoints(code)
    if not code.syntax.wide:
        return
    yield from _casts(code)
    for node, left, right in code.binary("-"):
        is_result = kind_of(node.parent) in (Kind.FUNCTION, Kind.RETURN)
        if is_result and code.tree.language == "java":
            compared = f"Integer.compare({code.show(left)}, {code.show(right)})"
            yield code.change(EditKind.OPERATOR, 1, node, compared)


def room_at_the_top(code: Editing) -> Iterator[Edit]:
    """Lowers the number that stands for "impossible", and blames where it is first stored."""
    highest = [n for n in code.every(Kind.MEMBER, Kind.NAME) if HIGHEST.fullmatch(code.show(n))]
    stored = [node for node in highest if code.operator(node.parent) not in COMPARISONS]
    for room in (" - 1", " / 2") if stored and code.syntax.wide else ():
        lowered = (Splice(node.end_byte, node.end_byte, room) for node in highest)
        yield code.edit(EditKind.CONSTANT, 2, stored[0], *lowered)


def wider_variables(code: Editing) -> Iterator[Edit]:
    narrow = [
        v
        for v in code.variables.all
        if _is_narrow(code, v) and (not v.is_parameter or _is_negated(code, v.name))
    ]
    for declared in dict.fromkeys(variable.declared for variable in narrow):
        if edit := widened(code, [v for v in narrow if v.declared == declared]):
            yield edit


def _midpoints(code: Editing) -> Iterator[Edit]:
    for node, left, right in code.binary("/", ">>"):
        halves = code.operator(node) + code.show(right) in ("/2", ">>1")
        if not (halves and code.operator(total := unbracketed(left)) == "+"):
            continue
        terms = [term.strip() for term in code.show(total).split("+")]
        ends, up = [term for term in terms if term != "1"], "1" in terms
        if not code.syntax.wide and code.operator(node) == ">>":
            yield code.change(EditKind.OPERATOR, 1, node, f"Math.floor({code.show(left)} / 2)")
        for low, high in permutations(ends) if code.syntax.wide and len(ends) == 2 else ():
            middle = f"{high} -" if up else f"{low} +"
            yield code.change(EditKind.OPERATOR, 1, node, f"{middle} ({high} - {low}) / 2")


def _casts(code: Editing) -> Iterator[Edit]:
    """Widens a sum or a product from its first term, and with it a variable that it is put in."""
    for node, _, _ in code.binary(*_ARITHMETIC):
        if code.operator(node.parent) in _ARITHMETIC or code.type_of(node) != NUMBER:
            continue
        is_a_length = re.search(r"\.(size|length|begin|end)\b", code.show(node))
        if not (around(node, Kind.INDEX, Kind.NEW) or is_a_length):
            cast = Splice(node.start_byte, node.start_byte, f"({code.syntax.wide}) ")
            yield code.edit(EditKind.WRAP, 1, node, cast)
            held = [v for v in code.variables.all if v.value and holds(v.value, node)]
            if held and _is_narrow(code, held[0]) and (edit := widened(code, held[:1], cast)):
                yield edit


def _is_negated(code: Editing, name: str) -> bool:
    """The lowest `int` has no opposite."""
    return bool(re.search(rf"([=(,] ?-|abs\(){name}\b|\b{name} ?\*=? ?-1", code.tree.text))


def _is_narrow(code: Editing, variable: Variable) -> bool:
    is_counter = kind_of(variable.scope) in (Kind.FOR, Kind.FOR_EACH)
    written = code.variables.written_type(variable)
    return written in ("int", "vector<int>", "vector<vector<int>>") and not is_counter


def widened(code: Editing, variables: list[Variable], *more: Splice) -> Edit | None:
    """Gives variables 64 bits. Java's must be cast back where they are returned."""
    types = dict.fromkeys(filter(None, (variable.declared for variable in variables)))
    if not types:
        return None
    names, splices = {variable.name for variable in variables}, list(more)
    for node in types:
        end = (node.parent if "<" in code.show(node) and node.parent else node).end_byte
        for found in re.compile(r"\bint\b").finditer(code.tree.text, node.start_byte, end):
            splices.append(Splice(*found.span(), code.syntax.wide))
    for node in code.every(Kind.RETURN) if code.tree.language == "java" else ():
        function, [value] = around(node, Kind.FUNCTION), parts(node) or [node]
        is_own = not any(kind_of(n) is Kind.CALL and code.calls_itself(n) for n in walk(value))
        uses = {code.show(n) for n in walk(value)} & names
        if uses and is_own and code.show(part(function, "type")) == "int":
            text = code.show(value)
            cast = f"(int) {text}" if text.isidentifier() else f"(int) ({text})"
            splices.append(Splice(*value.byte_range, cast))
    return code.edit(EditKind.CONSTANT, 2, next(iter(types)), *splices)


def wider_markers(code: Editing) -> Iterator[Edit]:
    """Where an extreme of `int` stands for "no bound yet", takes it from a wider type."""
    extremes = [
        (node, wide)
        for node in code.every(Kind.MEMBER, Kind.NAME)
        for narrow, wide in zip(code.syntax.extremes, code.syntax.wide_extremes)
        if code.show(node) == narrow
    ]
    yield from with_wide_values(code, extremes)


def with_wide_values(code: Editing, values: list[tuple[Node, str]]) -> Iterator[Edit]:
    """Puts a 64-bit value in place of each node, and widens the variables that it goes into."""
    holders = [v for v in code.variables.all for node, _ in values if v.value == node]
    for node, _ in values:
        call = node.parent and node.parent.parent and code.tree.calls.get(node.parent.parent)
        for function, name in code.tree.functions.items() if call else ():
            if call and name == code.show(call.name):
                holders += code.variables.parameters(function)[call.arguments.index(node) :][:1]
    wider = [Splice(*node.byte_range, wide) for node, wide in values]
    if edit := widened(code, holders, *wider):
        yield replace(edit, line=line_of(values[0][0]))
