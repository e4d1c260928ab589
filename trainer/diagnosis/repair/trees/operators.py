"""Proposes another operator, function or field, and other orders of an expression's parts."""

from collections.abc import Iterator
from itertools import combinations

from trainer.diagnosis.repair.trees.editing import COMPARISONS, EQUALITIES, LOGICAL, Editing
from trainer.grammar.nodes import Kind, kind_of, operator_of, part, parts
from trainer.grammar.variables import BOOLEAN, NUMBER
from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind

_MISTAKEN_FOR = (
    "< <= > >= !=, <= < >= > ==, > >= < <= !=, >= > <= < ==, == != >= <= > <, != == < >, "
    "&& ||, || &&, ?? ||, + - *, - +, * + /, / % *, % /, ++ --, -- ++, "
    "& | ^, | ^ &, ^ | &, << >>, >> << >>>, >>> >>, "
    "= += -= *=, += = -= *=, -= += =, *= = +=, /= %=, %= /=, "
    "|= ^= =, ^= |=, &= |= =, <<= >>=, >>= <<= >>>="
)
"""Each operator, then those that may have been meant, the likeliest first."""
_OPERATORS = {old: others for old, *others in map(str.split, _MISTAKEN_FOR.split(","))}
_FIELDS = "next prev, next random, start end, key val value"
"""One of these is offered only if the source has it."""


def edits(code: Editing) -> Iterator[Edit]:
    for propose in (_operators, _words, _conditions, _orders):
        yield from propose(code)


def _operators(code: Editing) -> Iterator[Edit]:
    for node in code.every(Kind.BINARY, Kind.ASSIGNMENT, Kind.UPDATE):
        old, kinds = code.operator(node), set(map(code.type_of, parts(node)))
        others = _OPERATORS.get(old[:2] if old in ("===", "!==") else old, [])
        is_numeric = kinds <= {NUMBER, "char", ""} and Kind.NULL not in map(kind_of, parts(node))
        if not is_numeric and old not in LOGICAL:
            others = others[: old in EQUALITIES or kinds == {"string"}]
            others += ["|="] * (old == "=" and BOOLEAN in kinds)
        kind = EditKind.COMPARISON if old in COMPARISONS else EditKind.OPERATOR
        kind = EditKind.OVERWRITE if kind_of(node) is Kind.ASSIGNMENT else kind
        for place, new in enumerate(others):
            if not (">>>" in new and code.tree.language == "cpp"):
                new += "=" * (new in ("==", "!=") and code.equals == "===")
                yield code.change(kind, 1 + (place > 0) + (place > 2), operator_of(node), new)
        if old == "=" and any(node in code.clauses(each) for each in code.conditions):
            yield code.change(EditKind.COMPARISON, 1, operator_of(node), code.equals)
        if old in ("==", "===") and kind_of(node.parent) is Kind.ACTION:
            yield code.change(EditKind.OPERATOR, 1, operator_of(node), "=")
        if kind_of(node) is Kind.UPDATE and kind_of(node.parent) not in (Kind.ACTION, Kind.FOR):
            name = code.show(parts(node)[0])
            turned = f"{name}{old}" if code.show(node).startswith(old) else f"{old}{name}"
            yield code.change(EditKind.OPERATOR, 1, node, f"{name} {old[0]} 1")
            yield code.change(EditKind.OPERATOR, 2, node, turned)


def _words(code: Editing) -> Iterator[Edit]:
    groups = f"{_FIELDS}, left right, min max, {code.syntax.alike}".split(",")
    called = (code.tree.calls.get(node) for node in code.every(Kind.CALL))
    members = (part(node, "member") for node in code.every(Kind.MEMBER))
    for word in filter(None, dict.fromkeys([*(call and call.name for call in called), *members])):
        head, mark, old = code.show(word).rpartition("::")
        alike = {new for group in groups if old in group.split() for new in group.split()}
        absent = {new for new in _FIELDS.replace(",", "").split() if new not in code.tree.text}
        for new in sorted(alike - absent - {old}):
            yield code.change(EditKind.ATTRIBUTE, 2, word, f"{head}{mark}{new}")
    own = {name: code.show(part(f, "type")) for f, name in code.tree.functions.items() if name}
    for call in (call for call in code.tree.calls.values() if code.show(call.name) in own):
        for function, name in code.tree.functions.items():
            fits = len(code.variables.parameters(function)) == len(call.arguments)
            is_used = kind_of(call.node.parent) is not Kind.ACTION
            if (
                name
                and fits
                and name != code.show(call.name)
                and not (is_used and own[name] == "void")
            ):
                yield code.change(EditKind.ATTRIBUTE, 3, call.name, name)


def _conditions(code: Editing) -> Iterator[Edit]:
    for node in code.every(Kind.UNARY):
        if code.operator(node) in ("!", "-"):
            kind = EditKind.CONDITION if code.operator(node) == "!" else EditKind.UNWRAP
            yield code.change(kind, 2, operator_of(node), "")
    returned = (each for node in code.every(Kind.RETURN) for each in parts(node))
    for condition in (*code.conditions, *(r for r in returned if code.type_of(r) == BOOLEAN)):
        for clause in code.clauses(condition):
            if kind_of(clause) in (Kind.NAME, Kind.CALL, Kind.INDEX, Kind.MEMBER, Kind.BRACKETS):
                yield code.change(EditKind.CONDITION, 2, clause, f"!{code.show(clause)}")
    for node, left, right in code.binary(*LOGICAL):
        yield from (code.change(EditKind.CONDITION, 3, node, code.show(s)) for s in (left, right))


def _orders(code: Editing) -> Iterator[Edit]:
    pairs = [(left, right) for _, left, right in code.binary("-", "/", "%", "<<", ">>")]
    pairs += [sides[1:] for sides in code.binary("+") if code.type_of(sides[0]) != NUMBER]
    for listed in code.every(Kind.ARGUMENTS, Kind.LIST):
        call = listed.parent and code.tree.calls.get(listed.parent)
        if len(parts(listed)) <= 6 and not (call and code.show(call.name) in ("min", "max")):
            alike = combinations(parts(listed), 2)
            pairs += [(a, b) for a, b in alike if code.type_of(a) == code.type_of(b)]
    for node in code.every(Kind.INDEX, Kind.TERNARY, Kind.ASSIGNMENT):
        first, second = part(part(node, "owner"), "index"), part(node, "index")
        if kind_of(node) is not Kind.INDEX:
            first, second = parts(node)[-2:]
        fits = kind_of(node) is not Kind.ASSIGNMENT or (
            kind_of(second) in (Kind.NAME, Kind.MEMBER, Kind.INDEX) and code.operator(node) == "="
        )
        pairs += [(first, second)] if first and second and fits else []
    for first, second in pairs:
        if code.show(first) != code.show(second):
            yield code.edit(EditKind.OPERANDS, 2, first, *code.swapped(first, second))
    for node, left, right in code.binary("-", "/", "*", "%", "&&"):
        inner = node.parent  # `a + b / 2` for `(a + b) / 2`
        if inner and code.operator(inner) in ("+", "-", "||") and kind_of(inner) is Kind.BINARY:
            is_last = node == parts(inner)[-1]
            start, end = (inner, left) if is_last else (right, inner)
            opening, closing = start.start_byte, end.end_byte
            brackets = Splice(opening, opening, "("), Splice(closing, closing, ")")
            yield code.edit(EditKind.OPERANDS, 2, node, *brackets)
