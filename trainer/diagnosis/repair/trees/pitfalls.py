"""Proposes the edits that, if they work, prove a pitfall and not a mere slip."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from tree_sitter import Node

from trainer.catalog.problem import SLIP
from trainer.diagnosis.repair.trees import arithmetic, overflow
from trainer.diagnosis.repair.trees.editing import EQUALITIES, Editing
from trainer.grammar.nodes import Kind, kind_of, part, parts, walk
from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind

Rule = Callable[[Editing], Iterator[Edit]]
_UNDOING = (
    (r"(.+)\.add\((.+)\);", r"\1.remove(\1.size() - 1);", r"\1.remove(\2);", r"\1.delete(\2);"),
    (r"(.+)\.(push|addLast)\(.+\);?", r"\1.pop();", r"\1.removeLast();"),
    (r"(.+)\.push_back\(.+\);|(.+) \+= .+;", r"\1\2.pop_back();"),
    (r"(.+)\.insert\((.+)\);", r"\1.erase(\2);"),
    (r"(.+)\.append\(.+\);", r"\1.setLength(\1.length() - 1);"),
    (r"(.+?) ?= ?true;?", r"\1 = false;"),
    (r"(.+?) ?= ?1;?", r"\1 = 0;"),
    (r"(.+?) ?\+= ?(.+?);?", r"\1 -= \2;"),
    (r"(.+?) ?-= ?(.+?);?", r"\1 += \2;"),
    (r"(.+)\+\+;?", r"\1--;"),
    (r"(.+)--;?", r"\1++;"),
    (r"(swap\(.+\);)", r"\1"),
)


def edits(code: Editing) -> Iterator[tuple[str, Edit]]:
    for pitfall, rule, hint in RULES:
        yield from ((pitfall, replace(edit, hint=hint)) for edit in rule(code))


def _by_value(code: Editing) -> Iterator[Edit]:
    """Java's `==` asks whether two objects are the same one."""
    for node, left, right in code.binary("==", "!=") if code.tree.language == "java" else ():
        if all(_may_be_an_object(code, side) for side in (left, right)):
            text = (
                f"{'!' * (code.operator(node) == '!=')}{code.show(left)}.equals({code.show(right)})"
            )
            yield code.change(EditKind.COMPARISON, 1, node, text)


def _may_be_an_object(code: Editing, node: Node) -> bool:
    variable = code.variables.meant(node)
    written = code.variables.written_type(variable) if variable else ""
    is_call = kind_of(node) is Kind.CALL and not re.search(
        r"(size|length|charAt)\(", code.show(node)
    )
    return is_call or written in ("Integer", "Long", "Character") or code.type_of(node) == "string"


def _comparators(code: Editing) -> Iterator[Edit]:
    for call in (c for c in code.tree.calls.values() if re.match(r"\.(sort|toSorted)\(", c.text)):
        listed = part(call.node, "arguments")
        orders = [] if call.arguments else ["a - b", "b - a", "a[0] - b[0]", "a[1] - b[1]"]
        yield from (code.change(EditKind.WRAP, 1, listed, f"((a, b) => {o})") for o in orders)
        for test in (
            node for each in call.arguments for node in code.tree.every(Kind.BINARY, inside=each)
        ):
            if code.operator(test) in ("<", ">"):
                first, second = map(code.show, parts(test))
                for new in (f"{first} - {second}", f"{second} - {first}"):
                    yield code.change(EditKind.OPERATOR, 1, test, new)


def _markers(code: Editing) -> Iterator[Edit]:
    """Puts one that no input can hold in every place of a number that is stored and compared."""
    yield from overflow.wider_markers(code)
    places = defaultdict(list)
    for node in code.every(Kind.NUMBER, Kind.UNARY):
        is_compared = code.operator(node.parent) in EQUALITIES
        is_stored = node in (part(node.parent, "value"), part(node.parent, "right"))
        is_stored = is_stored and kind_of(node.parent) is not Kind.BINARY
        if re.fullmatch(r"-?\d+", code.show(node)) and (
            is_compared or is_stored or kind_of(node.parent) is Kind.ARGUMENTS
        ):
            places[code.show(node)].append((node, is_compared))
    for number, found in places.items():
        if {is_compared for _, is_compared in found} == {True, False} and number not in ("0", "1"):
            outside = (Splice(*node.byte_range, code.syntax.extremes[0]) for node, _ in found)
            yield code.edit(EditKind.CONSTANT, 2, found[0][0], *outside)
            for lowest in code.syntax.wide_extremes[:1]:  # where the input may hold any `int`
                yield from overflow.with_wide_values(code, [(node, lowest) for node, _ in found])


def _falsy_values(code: Editing) -> Iterator[Edit]:
    for clause in (
        c for test in code.conditions for c in code.clauses(test) if not code.syntax.wide
    ):
        is_negated = code.operator(clause) == "!" and kind_of(clause) is Kind.UNARY
        value = parts(clause)[0] if is_negated else clause
        if kind_of(value) in (Kind.INDEX, Kind.NAME, Kind.CALL, Kind.MEMBER):
            for missing in ("undefined", "null")[: 1 + (kind_of(value) is Kind.NAME)]:
                test = f"{code.show(value)} {'===' if is_negated else '!=='} {missing}"
                yield code.change(EditKind.CONDITION, 1, clause, test)


def _copies(code: Editing) -> Iterator[Edit]:
    for call in code.tree.calls.values() if code.syntax.copy else ():
        for item in call.arguments if re.match(r"\.(add|push)\(\w+\)$", call.text) else ():
            if code.type_of(item).endswith((">", "]")):
                yield code.change(EditKind.WRAP, 1, item, code.syntax.copy.format(code.show(item)))


def _own_rows(code: Editing) -> Iterator[Edit]:
    for call in (
        c for c in code.tree.calls.values() if re.match(r"\.fill\((new |Array|\[)", c.text)
    ):
        row = code.show(call.arguments[0])
        yield code.change(EditKind.ALIASING, 1, call.arguments[0], f"0).map(() => {row}")


def _references(code: Editing) -> Iterator[Edit]:
    """Makes C++ refer to a container, or to a number that a function changes, and not copy it."""
    changed = code.variables.changed
    groups = defaultdict[Node, list[Splice]](list)
    for variable in code.variables.all if code.tree.language == "cpp" else ():
        written, holder = code.variables.written_type(variable), variable.node.parent
        is_large = written.endswith(">") or written in ("string", "auto")
        is_kept = variable.is_parameter or variable.items or kind_of(variable.value) is Kind.INDEX
        is_copy = holder and not holder.type.startswith(("reference", "pointer", "structured"))
        if is_copy and is_kept and variable.declared and (is_large or variable.name in changed):
            end = variable.declared.end_byte
            yield code.edit(EditKind.SCOPE, 1, variable.node, Splice(end, end, "&"))
            groups[variable.scope] += [Splice(end, end, "&")] * (is_large and variable.is_parameter)
    for function, splices in groups.items():
        if splices[1:]:
            yield code.edit(EditKind.SCOPE, 2, function, *splices)


def _first_values(code: Editing) -> Iterator[Edit]:
    for variable in code.variables.all if code.tree.language == "cpp" else ():
        written, holder = code.variables.written_type(variable), variable.node.parent
        is_unset = not (variable.value or variable.is_parameter or variable.items)
        if holder and is_unset and re.fullmatch(r"(int|bool|long\w*|double)(\[\])*|\w+\*", written):
            while (
                holder.parent
                and holder.type.endswith("_declarator")
                and holder.parent.type.endswith("_declarator")
            ):
                holder = holder.parent
            end = (holder if holder.type.endswith("_declarator") else variable.node).end_byte
            first = "{}" if "[" in written else "nullptr" if "*" in written else "0"
            yield code.edit(EditKind.MISSING, 1, variable.node, Splice(end, end, f" = {first}"))
    for call in code.tree.calls.values() if not code.syntax.wide else ():
        is_bare = kind_of(call.node.parent) is not Kind.MEMBER
        if re.match(r"(new )?Array\([^,]+\)$", call.text) and is_bare:
            yield code.change(EditKind.MISSING, 1, call.node, f"{code.show(call.node)}.fill(0)")


def _undoing(code: Editing) -> Iterator[Edit]:
    for block in code.every(Kind.BLOCK):
        statements = code.statements(block)
        recursive = [place for place, each in enumerate(statements) if code.calls_itself(each)]
        for change in statements[: recursive[-1]] if recursive else ():
            for pattern, *undoings in _UNDOING:
                found = re.fullmatch(pattern, code.show(change))
                for text in map(found.expand, undoings) if found else ():
                    for call in (
                        statements[p]
                        for p in recursive
                        if statements[p].start_byte > change.start_byte
                    ):
                        yield code.edit(EditKind.MISSING, 1, change, *_then(code, call, text))


def _then(code: Editing, statement: Node, text: str) -> list[Splice]:
    """Adds a step after a statement. What that returns is first kept in a variable."""
    if kind_of(statement) is not Kind.RETURN or not parts(statement):
        return [code.after(statement, text)]
    kept = Splice(*statement.children[0].byte_range, f"{code.syntax.inferred} outcome =")
    return [kept, code.after(statement, f"{text}\nreturn outcome;")]


def _saved_first(code: Editing, links: bool) -> Iterator[Edit]:
    """Keeps a value under a new name, for a later statement that reads it once it has changed."""
    for block in code.every(Kind.BLOCK):
        statements = code.statements(block)
        for place, first in enumerate(statements):
            target = next(
                (t for t in code.variables.targets if t.parent and t.parent.parent == first), None
            )
            if not target or (kind_of(target) is Kind.MEMBER) != links:
                continue
            text = code.show(target)
            for later in statements[place + 1 : place + 4]:
                reads = [
                    n
                    for n in walk(later)
                    if code.show(n) == text and n not in code.variables.targets
                ]
                if reads and kind_of(later) is Kind.ACTION:
                    saved = code.before(first, f"{code.syntax.inferred} saved = {text};")
                    renamed = (Splice(*node.byte_range, "saved") for node in reads)
                    yield code.edit(EditKind.ORDER, 3, later, saved, *renamed)


def _level_sizes(code: Editing) -> Iterator[Edit]:
    for loop in code.every(Kind.FOR):
        test, [*_, first] = part(loop, "condition"), parts(part(loop, "start")) or [loop]
        size = test and re.search(r"(\w+)\.(size\(\)|length)$", code.show(test))
        if (
            test
            and size
            and re.search(rf"\b{size[1]}\.(poll|pop|shift|remove|dequeue)", code.show(loop))
        ):
            kept = Splice(first.end_byte, first.end_byte, f", size = {size[0]}")
            yield code.edit(
                EditKind.ORDER,
                1,
                loop,
                kept,
                Splice(test.start_byte + size.start(), test.end_byte, "size"),
            )


RULES: tuple[tuple[str, Rule, str], ...] = (
    ("objects-by-identity", _by_value, "This compares two objects with `==` or `!=`."),
    ("sorted-as-text", _comparators, "This sort has no comparator that returns a number."),
    ("integer-overflow", overflow.wider_values, "A value on this line does not fit in 32 bits."),
    (
        "integer-overflow",
        overflow.room_at_the_top,
        "The largest number is stored here, and overflows when something is added to it.",
    ),
    (
        "integer-overflow",
        overflow.wider_variables,
        "What this line declares is too narrow for a value that is worked out with it.",
    ),
    ("marker-in-data", _markers, "The input may hold the value that this line takes for none."),
    (
        "wrong-division",
        arithmetic.divisions,
        "The division on this line rounds otherwise than you need.",
    ),
    (
        "bit-precedence",
        arithmetic.precedence,
        "The operators on this line bind otherwise than you mean.",
    ),
    ("no-copy", _copies, "This stores the list itself, which goes on changing."),
    ("aliased-rows", _own_rows, "`fill` puts one and the same row in every place."),
    ("missing-undo", _undoing, "The change on this line is never taken back."),
    ("passed-by-value", _references, "This makes a copy, where the original is needed."),
    ("mixed-levels", _level_sizes, "The loop reads the queue's length again, as that changes."),
    (
        "lost-next-pointer",
        partial(_saved_first, links=True),
        "This reads a link that has just been changed.",
    ),
    (
        "overwritten-state",
        partial(_saved_first, links=False),
        "This reads a value that has just been changed.",
    ),
    (
        SLIP,
        arithmetic.fractions,
        "The `/` on this line keeps the fraction, where a whole number is needed.",
    ),
    (SLIP, _falsy_values, "A stored 0 counts as false here, just as a missing value does."),
    (
        SLIP,
        arithmetic.signs,
        "A number on this line has a sign, or lacks one, against what you expect.",
    ),
    (SLIP, _first_values, "This starts with no value in it."),
)
