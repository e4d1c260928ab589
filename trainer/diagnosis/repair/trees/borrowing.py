"""Proposes a condition, a value or a statement of the reference, in the learner's own names."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from tree_sitter import Node

from trainer.diagnosis.repair.trees.editing import Editing
from trainer.grammar.nodes import (
    EXITS,
    LOOPS,
    Kind,
    ancestors,
    holds,
    kind_of,
    names_in,
    part,
    parts,
)
from trainer.splices import Splice, apply_splices
from trainer.syntax.alignment.statements import similarity
from trainer.syntax.edits import Edit, EditKind

_TOKEN = re.compile(r"\w+|[<>=!+\-*/|&]+|\S")
_JUMPS = re.compile(r"\b(break|continue)\b")
_ALIKE, _LONGEST_STATEMENT = 0.3, 4


def edits(code: Editing, reference: Editing) -> Iterator[Edit]:
    names, own = _matched_names(code, reference), _pieces(code)
    for role, theirs in _pieces(reference).items():
        mine = own[role]
        present = {_tokens(code.show(node)) for node in mine}
        for piece in theirs:
            text, needed = _renamed(reference, piece, names)
            if not text or _tokens(text) in present:
                continue
            for node in (each for each in mine if needed <= code.variables.visible(each).keys()):
                alike = similarity(Counter(_tokens(text)), Counter(_tokens(code.show(node))))
                if alike >= _ALIKE or (
                    role == "value" and _start_one_variable(code, node, reference, piece, names)
                ):
                    indented = text.replace("\n", f"\n{code.margin(node)}")
                    edit = code.change(EditKind.STEP, 3 + (alike < 0.6), node, indented)
                    yield replace(edit, borrowed=True)
            if role == "clause":
                yield from _further_clauses(code, text, needed)
            elif role == "statement" and kind_of(piece) is not Kind.RETURN:
                yield from _insertions(code, text, needed, _depth(piece))


def _start_one_variable(
    code: Editing, mine: Node, reference: Editing, theirs: Node, names: dict[str, str]
) -> bool:
    [my_name, *_], [their_name, *_] = (names_in(node.parent) or [node] for node in (mine, theirs))
    return names.get(reference.show(their_name)) == code.show(my_name)


def _further_clauses(code: Editing, text: str, needed: set[str]) -> Iterator[Edit]:
    for test in (each for each in code.conditions if needed <= code.variables.visible(each).keys()):
        own = code.show(test)
        for joint in ("&&", "||"):
            if code.operator(test) != "||" or joint == "||":
                for new in (f"{own} {joint} {text}", f"{text} {joint} {own}"):
                    yield replace(code.change(EditKind.CONDITION, 4, test, new), borrowed=True)


def _insertions(code: Editing, text: str, needed: set[str], depth: int) -> Iterator[Edit]:
    for block in code.every(Kind.BLOCK):
        statements = code.statements(block)
        places = [(s, code.before(s, text)) for s in statements]
        ends = [s for s in statements[-1:] if kind_of(s) not in EXITS]
        for at, splice in (*places, *((s, code.after(s, text)) for s in ends)):
            is_near = abs(_depth(at) - depth) <= 1 and (_depth(at) or not _JUMPS.search(text))
            if is_near and needed <= code.variables.visible(at).keys():
                is_amid = not splice.text.endswith("\n")  # between statements that share a line
                edit = code.edit(EditKind.MISSING, 3 + (_depth(at) != depth) + is_amid, at, splice)
                yield replace(edit, borrowed=True)


def _depth(node: Node) -> int:
    return sum(kind_of(each) in LOOPS for each in ancestors(node))


def _pieces(code: Editing) -> dict[str, list[Node]]:
    statements = code.every(Kind.ACTION, Kind.RETURN, Kind.IF, Kind.WHILE)
    values = (part(node, "value") for node in code.every(Kind.DECLARATOR))
    return {
        "condition": code.conditions,
        "clause": [clause for test in code.conditions for clause in code.clauses(test)],
        "value": [node for node in values if node and kind_of(node) is not Kind.FUNCTION],
        "statement": [s for s in statements if code.show(s).count("\n") < _LONGEST_STATEMENT],
    }


def _tokens(text: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(text))


def _renamed(reference: Editing, piece: Node, names: dict[str, str]) -> tuple[str, set[str]]:
    """Returns the text and the variables that it needs. It is empty if a name has no match."""
    own = {v.name for v in reference.variables.all} | set(reference.tree.functions.values())
    called = [call.name for call in reference.tree.calls.values() if reference.tree.is_own(call)]
    used = [
        n
        for n in (*reference.variables.uses, *called)
        if holds(piece, n) and reference.show(n) in own
    ]
    if not all(reference.show(node) in names for node in used):
        return "", set()
    start = piece.start_byte
    splices = [
        Splice(n.start_byte - start, n.end_byte - start, names[reference.show(n)]) for n in used
    ]
    text = apply_splices(reference.show(piece), splices) or ""
    needed = {names[reference.show(node)] for node in used if node not in called}
    return re.sub(r" *//.*", "", text).replace(f"\n{reference.margin(piece)}", "\n"), needed


def _matched_names(code: Editing, reference: Editing) -> dict[str, str]:
    """Pairs the names that are used most alike, and functions in the order of their text."""
    mine, theirs = _usage(code), _usage(reference)
    scores = {
        (their, my): similarity(theirs[their], mine[my]) + 0.3 * (their == my)
        for their in theirs
        for my in mine
    }
    names: dict[str, str] = {}
    for their, my in sorted(scores, key=scores.__getitem__, reverse=True):
        if their not in names and my not in names.values() and scores[their, my] > 0.1:
            names[their] = my
    functions = [list(filter(None, each.tree.functions.values())) for each in (reference, code)]
    shared = set(functions[0]) & set(functions[1])
    helpers = ([name for name in each if name not in shared] for each in functions)
    return names | dict(zip(*helpers)) | {name: name for name in shared}


def _usage(code: Editing) -> dict[str, Counter[object]]:
    """Describes each variable by its type, its first value and what stands around its uses."""
    usage = defaultdict[str, Counter[object]](Counter)
    for variable in code.variables.all:
        usage[variable.name]["type", code.type_of(variable)] = 3
        usage[variable.name]["first", re.sub(r"[a-zA-Z_]\w*", "", code.show(variable.value))] = 2
        if variable.is_parameter:
            place = code.variables.parameters(variable.scope).index(variable)
            usage[variable.name][code.tree.functions.get(variable.scope), place] = 8
    for node in (use for use in code.variables.uses if code.show(use) in usage):
        parent = node.parent
        assert parent
        context = code.operator(parent), code.show(part(parent, "member") or part(parent, "name"))
        usage[code.show(node)][parent.type, parts(parent).index(node), *context] += 1
    return usage
