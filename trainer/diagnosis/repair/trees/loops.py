"""Proposes that loops run in another order, or that a step be done again or for the other side."""

import re
from collections.abc import Iterator
from itertools import combinations

from tree_sitter import Node

from trainer.diagnosis.repair.trees.editing import Editing
from trainer.grammar.nodes import LOOPS, Kind, around, holds, kind_of, part, parts
from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind

_UPWARDS = re.compile(r"(int|let|var) (\w+) ?= ?(.+?); ?\2 ?(<=?) ?([^;&|]+); ?(?:\2\+\+|\+\+\2)")
_DOWNWARDS = re.compile(r"(int|let|var) (\w+) ?= ?(.+?); ?\2 ?>= ?([^;&|]+); ?(?:\2--|--\2)")


def edits(code: Editing) -> Iterator[Edit]:
    for propose in (_directions, _nestings, _resets, _other_sides):
        yield from propose(code)


def _header(loop: Node) -> tuple[int, int]:
    return loop.start_byte, (part(loop, "body") or loop).start_byte


def _directions(code: Editing) -> Iterator[Edit]:
    for loop in code.every(Kind.FOR):
        if up := _UPWARDS.search(code.tree.text, *_header(loop)):
            kind, name, first, test, end = up.groups()
            turned = f"{kind} {name} = {end}{' - 1' * (test == '<')}; {name} >= {first}; {name}--"
            yield code.edit(EditKind.DIRECTION, 2, loop, Splice(*up.span(), turned))
        elif down := _DOWNWARDS.search(code.tree.text, *_header(loop)):
            kind, name, last, first = down.groups()
            turned = f"{kind} {name} = {first}; {name} <= {last}; {name}++"
            yield code.edit(EditKind.DIRECTION, 2, loop, Splice(*down.span(), turned))


def _nestings(code: Editing) -> Iterator[Edit]:
    for outer in code.every(Kind.FOR, Kind.FOR_EACH):
        body = part(outer, "body")
        [inner, *others] = (parts(body) if kind_of(body) is Kind.BLOCK else [body]) or [None]
        if inner and not others and kind_of(inner) in (Kind.FOR, Kind.FOR_EACH):
            (a, b), (c, d), text = _header(outer), _header(inner), code.tree.text
            yield code.edit(
                EditKind.NESTING, 2, outer, Splice(a, b, text[c:d]), Splice(c, d, text[a:b])
            )


def _resets(code: Editing) -> Iterator[Edit]:
    """Gives variables their first values again, before a loop or after one that changes them."""
    plain = [v for v in code.variables.all if kind_of(v.value) in (Kind.NUMBER, Kind.BOOLEAN)]
    for loop in (each for each in code.every(*LOOPS) if kind_of(each.parent) is Kind.BLOCK):
        changed = {code.show(target) for target in code.variables.targets if holds(loop, target)}
        resets = [
            f"{variable.name} = {code.show(variable.value)};"
            for variable in plain
            if variable.name in changed and variable.name in code.variables.visible(loop)
            if around(loop, *LOOPS)
            or any(
                code.show(t) == variable.name and t.end_byte < loop.start_byte
                for t in code.variables.targets
            )
        ]
        for text in dict.fromkeys([*resets, "\n".join(resets)] if resets else []):
            yield code.edit(EditKind.MISSING, 2, loop, code.before(loop, text))


def _other_sides(code: Editing) -> Iterator[Edit]:
    """Repeats a step with two names exchanged, or with the second of two equal arguments moved."""
    for statement in (s for s in code.every(Kind.ACTION) if kind_of(s.parent) is Kind.BLOCK):
        text, calls = code.show(statement), code.tree.every(Kind.CALL, inside=statement)
        uses = {code.show(u): code.type_of(u) for u in code.variables.uses if holds(statement, u)}
        pairs = (
            [(a, b) for a, b in combinations(uses, 2) if uses[a] == uses[b]][:3] if calls else []
        )
        pairs += [("left", "right"), *[("0", "1")] * ("[0]" in text and "[1]" in text)]
        copies = [_exchanged(text, *pair) for pair in pairs]
        copies.append(re.sub(r"\b(\w+), ?\1\b", r"\1, \1 + 1", text))
        for copy in copies:
            if copy not in code.tree.text:
                yield code.edit(EditKind.MISSING, 3, statement, code.after(statement, copy))


def _exchanged(text: str, one: str, other: str) -> str:
    return re.sub(rf"\b({one}|{other})\b", lambda word: other if word[0] == one else one, text)
