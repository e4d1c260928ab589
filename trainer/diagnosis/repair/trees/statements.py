"""Proposes that a statement go, move or be added, or that the flow of control turn otherwise."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from trainer.diagnosis.repair.trees.editing import Editing
from trainer.grammar.nodes import EXITS, LOOPS, Kind, around, kind_of, part, parts, walk
from trainer.grammar.variables import NUMBER
from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind

_FARTHEST_MOVE, _MOST_LINES_MOVED = 4, 4
_OPPOSITES = {"+": "-", "-": "+", "left": "right", "right": "left"}


def edits(code: Editing) -> Iterator[Edit]:
    for block in code.every(Kind.BLOCK):
        statements = code.statements(block)
        for place, statement in enumerate(statements):
            yield from _removed(code, statement)
            if code.show(statement).count("\n") < _MOST_LINES_MOVED:
                yield from _moved(code, statement, statements[:place], statements[place + 1 :])
    for propose in (_keywords, _results, _added, _other_ways, _base_cases, _leftovers):
        yield from propose(code)


def _removed(code: Editing, statement: Node) -> Iterator[Edit]:
    is_small_test = kind_of(statement) is Kind.IF and code.show(statement).count("\n") < 3
    if kind_of(statement) in (Kind.ACTION, Kind.JUMP) or is_small_test:
        yield code.edit(EditKind.STRAY, 3, statement, code.removal(statement))


def _moved(code: Editing, statement: Node, above: list[Node], below: list[Node]) -> Iterator[Edit]:
    text, gone = code.unindented(statement), code.removal(statement)

    def move(kind: EditKind, cost: int, to: Splice) -> Edit:
        return code.edit(kind, cost, statement, gone, to)

    is_declaration = kind_of(statement) is Kind.DECLARATION
    if kind_of(statement) not in EXITS:
        names = {code.show(n) for n in code.tree.every(Kind.NAME, inside=statement)}
        for neighbours, put in ((below, code.after), (above[::-1], code.before)):
            for far, other in enumerate(neighbours[:_FARTHEST_MOVE]):
                theirs = {code.show(n) for n in code.tree.every(Kind.NAME, inside=other)}
                declared = statement if put == code.after else other
                needed = kind_of(declared) is Kind.DECLARATION and any(
                    v.name in names & theirs for v in code.variables.all if v.node in walk(declared)
                )
                if needed or kind_of(other) in EXITS:
                    break
                if names & theirs or Kind.IF in map(kind_of, (statement, other)):
                    yield move(EditKind.ORDER, 2 + (far > 0), put(other, text))
    holder = code.statement_of(statement.parent) if statement.parent else None
    is_inside = holder and around(holder, Kind.FUNCTION) == around(statement, Kind.FUNCTION)
    jumps = code.tree.every(Kind.JUMP, inside=statement)
    is_inside = is_inside and not (holder and jumps and not around(holder, *LOOPS))
    if holder and is_inside and (above or below or kind_of(statement) in EXITS):
        if not below and not is_declaration:
            yield move(EditKind.NESTING, 2, code.after(holder, text))
        if not above or is_declaration:
            yield move(EditKind.NESTING, 2, code.before(holder, text))
    for other in (*above[-1:], *below[: 3 if is_declaration else 1]):
        for body in (part(other, role) for role in ("body", "consequence", "alternative")):
            if (inside := code.statements(body)) and kind_of(statement) not in EXITS:
                if other in below:
                    yield move(EditKind.NESTING, 2, code.before(inside[0], text))
                if kind_of(inside[-1]) not in EXITS and not is_declaration:
                    yield move(EditKind.NESTING, 3, code.after(inside[-1], text))


def _keywords(code: Editing) -> Iterator[Edit]:
    for node in code.every(Kind.IF, Kind.WHILE, Kind.JUMP, Kind.RETURN, Kind.FOR_EACH):
        word, other = code.show(first := node.children[0]), part(node, "alternative")
        others = {"while": ["if"], "break": ["continue"], "continue": ["break"]}.get(word, [])
        others += ["while"] * (word == "if" and not other)
        if word == "return" and not parts(node) and around(node, *LOOPS):
            others = ["continue"]
        yield from (code.change(EditKind.KEYWORD, 2, first, new) for new in others)
        if code.show(each := node.child_by_field_name("operator")) in ("in", "of"):
            yield code.change(EditKind.KEYWORD, 1, each, "of" if code.show(each) == "in" else "in")
        if other and (body := part(node, "consequence")):
            gap = code.tree.text[body.end_byte : other.start_byte]
            apart = re.sub(r"\s*else\s*", f"\n{code.margin(node)}", gap)
            if kind_of(other) is Kind.IF:
                yield code.edit(
                    EditKind.KEYWORD, 2, other, Splice(body.end_byte, other.start_byte, apart)
                )
        elif word == "if" and kind_of(node.prev_named_sibling) is Kind.IF:
            yield code.change(EditKind.KEYWORD, 2, first, "else if")
        after = node.next_named_sibling if kind_of(node.parent) is Kind.BLOCK else None
        if word == "if" and not other and kind_of(after) is Kind.ACTION:
            yield code.change(EditKind.KEYWORD, 3, after, f"else {code.show(after)}")


def _results(code: Editing) -> Iterator[Edit]:
    """Keeps the result of a call that stands alone, or stops returning one that may be false."""
    for call in (c for c in code.tree.calls.values() if kind_of(c.node.parent) is Kind.ACTION):
        statement, text = call.node.parent, code.show(call.node)
        assert statement
        if code.tree.is_own(call):
            kept = [f"return {text};", f"if ({text}) return true;", f"if (!{text}) return false;"]
            kept += [f"{code.show(first)} = {text};" for first in call.arguments[:1]]
            yield from (code.change(EditKind.RESULT, 2, statement, new) for new in kept)
        elif call.owner and re.match(
            r"\.(to\w+Case|trim|replace|concat|sub|slice|filter)", call.text
        ):
            yield code.change(EditKind.RESULT, 2, statement, f"{code.show(call.owner)} = {text};")
    for statement in code.every(Kind.RETURN):
        value = code.show(next(iter(parts(statement)), None))
        if (
            value
            and around(statement, *LOOPS, Kind.IF)
            and code.tree.every(Kind.CALL, inside=statement)
        ):
            yield code.change(EditKind.RESULT, 2, statement, f"if ({value}) return true;")


def _leftovers(code: Editing) -> Iterator[Edit]:
    """Makes a final `return true` ask whether a stack or a queue has been emptied."""
    for statement in (s for s in code.every(Kind.RETURN) if not around(s, Kind.IF, *LOOPS)):
        for value in (each for each in parts(statement) if code.show(each) == "true"):
            for name in code.variables.visible(statement):
                if re.search(rf"\b{name}\.p(op|oll)", code.tree.text):
                    yield code.change(
                        EditKind.RESULT, 2, value, code.syntax.emptiness[1].format(name)
                    )


def _added(code: Editing) -> Iterator[Edit]:
    for node in code.every(Kind.WHILE, Kind.IF):
        loop = node if kind_of(node) is Kind.WHILE else around(node, *LOOPS)
        steps = list(_advances(code, loop)) if kind_of(loop) is Kind.WHILE else []
        if kind_of(node) is Kind.IF:
            steps += [each for each in code.leavings(node) if " " not in each]
        for body in (part(node, role) for role in ("body", "consequence", "alternative")):
            for last in code.statements(body)[-1:]:
                put = code.before if kind_of(last) in EXITS else code.after
                fresh = (step for step in steps if step not in code.show(body))
                yield from (code.edit(EditKind.MISSING, 3, last, put(last, step)) for step in fresh)
    for loop in (node for node in code.every(*LOOPS) if kind_of(node.parent) is Kind.BLOCK):
        for inner in code.tree.every(Kind.ACTION, inside=loop):  # what the last turn leaves undone
            if around(inner, Kind.IF, *LOOPS) != loop and not code.calls_itself(inner):
                yield code.edit(EditKind.MISSING, 4, loop, code.after(loop, code.unindented(inner)))


def _other_ways(code: Editing) -> Iterator[Edit]:
    """Adds the call for the neighbour or the child that a search leaves out."""
    for statement in (s for s in code.every(Kind.ACTION) if code.calls_itself(s)):
        text = code.show(statement)
        for way in re.finditer(r"[-+](?= ?1\b)|(?<=[.>])(left|right)\b", text):
            other = f"{text[: way.start()]}{_OPPOSITES[way[0]]}{text[way.end() :]}"
            if other not in code.tree.text:
                yield code.edit(EditKind.MISSING, 2, statement, code.after(statement, other))


def _advances(code: Editing, loop: Node | None) -> Iterator[str]:
    test, changed = part(loop, "condition"), code.variables.changed
    for node in (use for use in code.variables.uses if loop and use in walk(loop)):
        name, kind = code.show(node), code.type_of(node)
        is_tested = test and node in walk(test)
        if kind == NUMBER and is_tested:
            yield from (f"{name}++;", f"{name}--;")
        elif "ode" in kind and (is_tested or name not in changed) and "next" in code.tree.text:
            yield f"{name} = {name}{code.arrow}next;"


def _base_cases(code: Editing) -> Iterator[Edit]:
    for function, name in code.tree.functions.items():
        first = next(iter(code.statements(part(function, "body"))), None)
        for test, values in _edge_tests(code, function) if name and first else ():
            assert first
            for leaving in (*code.leavings(first), *(f"return {value};" for value in values)):
                yield code.edit(
                    EditKind.GUARD, 3, first, code.before(first, f"if ({test}) {leaving}")
                )


def _edge_tests(code: Editing, function: Node) -> Iterator[tuple[str, list[str]]]:
    """Yields tests for an edge of the input, each with what of the input may then be returned."""
    equals, lengths = code.equals, []
    gives_a_number = "return 0;" in code.leavings(part(function, "body") or function)
    for variable in code.variables.parameters(function):
        name, kind = variable.name, code.type_of(variable)
        if re.match(r"(List|Tree)?[Nn]ode\*?$", kind):
            yield f"{name} {equals} {code.syntax.null}", []
        elif kind == NUMBER:
            yield from ((f"{name} {equals} {edge}", []) for edge in (0, 1))
        elif kind.endswith((">", "]", "string")):
            lengths.append(length := code.length_of(variable.node, kind))
            yield f"{length} {equals} 0", []
            yield f"{length} {equals} 1", [f"{name}[0]"] * (gives_a_number and kind != "string")
    if len(lengths) == 2:
        yield f" {code.differs} ".join(lengths), []
