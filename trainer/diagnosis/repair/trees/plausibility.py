"""Refuses a repair of a tree that passes but that no tutor would give."""

import re
from collections import Counter

from tree_sitter import Node

from trainer.diagnosis.repair.trees.editing import COMPARISONS, Editing
from trainer.grammar.nodes import LOOPS, STATEMENTS, Kind, around, kind_of, line_of, part, parts
from trainer.grammar.tree import SyntaxTree
from trainer.observe.divergence import kept_lines
from trainer.splices import apply_splices


def reads_oddly(before: SyntaxTree, after: SyntaxTree) -> bool:
    """Says whether it brings in an expression such as `x / 1`, or throws a result away."""
    old, new = Editing(before), Editing(after)
    odd_before, odd_after = (sum(_is_odd(e, n) for n in e.tree.nodes) for e in (old, new))
    halvings = [len(re.findall(r"/ ?2\b|>> ?1\b", code.text)) for code in (before, after)]
    return odd_after > odd_before or halvings[1] < halvings[0] or bool(_unread(new) - _unread(old))


def disables_code(
    before: SyntaxTree, after: SyntaxTree, ran_before: Counter[int], ran_after: Counter[int]
) -> bool:
    """Says whether a changed test always comes out the same way, or work no longer runs.

    Switches keep the lines of the text that they were put in, so only such an edit can be told.
    """
    kept = kept_lines(after.lines, before.lines)
    for node in after.every(*STATEMENTS) if len(before.lines) == len(after.lines) else ():
        line, body = line_of(node), part(node, "consequence")
        first = next(iter(parts(body)), None) if kind_of(body) is Kind.BLOCK else body
        below = line_of(first) if first else 0
        is_tried = line not in kept and below > line and ran_after[line]
        if is_tried and ran_after[below] in (0, ran_after[line]):
            return True
        gives_up = kind_of(node) in (Kind.RETURN, Kind.JUMP) and not after.every(
            Kind.NAME, inside=node
        )
        if kept.get(line) == line and ran_before[line] and not ran_after[line] and not gives_up:
            return True
    return False


def without_a_changed_statement(before: SyntaxTree, after: SyntaxTree) -> list[str]:
    """Returns the repair less one statement that it changed. If that passes, the change is idle."""
    kept, code = kept_lines(after.lines, before.lines, indentation=False), Editing(after)
    changed = (s for s in code.every(Kind.ACTION) if line_of(s) not in kept)
    if len(before.lines) != len(after.lines):
        return []
    in_blocks = (s for s in changed if kind_of(s.parent) is Kind.BLOCK)
    return [apply_splices(after.text, [code.removal(s)]) or "" for s in in_blocks]


def _is_odd(code: Editing, node: Node) -> bool:
    sides, operator = [code.show(side) for side in parts(node)], code.operator(node)
    if kind_of(node) in (Kind.BINARY, Kind.ASSIGNMENT) and len(sides) == 2:
        scales = operator.rstrip("=") in ("*", "/", "%")
        is_sum = scales or operator.rstrip("=") in ("+", "-")
        neutral = is_sum and bool(
            {"0", "1" if scales else "0"} & {sides[1], sides[0] * (operator in "+*")}
        )
        constants = all(side.lstrip("-").isdigit() for side in sides) and operator in COMPARISONS
        shifted = (
            operator in COMPARISONS and sides[1].isdigit() and re.search(r"[-+] \d+$", sides[0])
        )
        return (
            neutral or constants or bool(shifted) or (sides[0] == sides[1] and operator[0] != "*")
        )
    if call := code.tree.calls.get(node):
        same = len(call.arguments) == 2 and len(set(map(code.show, call.arguments))) == 1
        return same and code.show(call.name) in ("min", "max", "swap")
    is_negative_index = kind_of(node) is Kind.INDEX and code.show(part(node, "index"))[:1] == "-"
    return is_negative_index or (kind_of(node) is Kind.BLOCK and not parts(node))


def _unread(code: Editing) -> set[str]:
    """Returns the variables that a loop builds up, and that nothing reads."""
    targets = code.variables.targets
    built = {code.show(t) for t in targets if kind_of(t) is Kind.NAME and around(t, *LOOPS)}
    return built - {code.show(use) for use in code.variables.uses if use not in targets}
