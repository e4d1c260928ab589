"""Refuses a repair of a tree that passes but that no tutor would give."""

import re
from collections import Counter, defaultdict

from tree_sitter import Node

from trainer.diagnosis.repair.trees.editing import COMPARISONS, Editing
from trainer.grammar.nodes import LOOPS, STATEMENTS, Kind, around, kind_of, line_of, part, parts
from trainer.grammar.places import line_at
from trainer.grammar.tree import SyntaxTree
from trainer.splices import apply_splices
from trainer.syntax.alignment.lines import kept_lines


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

    The runs are by place. Switches keep their source's lines, so no edit that moves one is judged.
    """
    kept, (old, new) = kept_lines(after.lines, before.lines), map(_by_line, (ran_before, ran_after))
    for node in after.every(*STATEMENTS) if len(before.lines) == len(after.lines) else ():
        line, body = line_of(node), part(node, "consequence")
        first = next(iter(parts(body)), None) if kind_of(body) is Kind.BLOCK else body
        if first and line not in kept and new[line]:
            taken = new[line_of(first)][line_of(first) == line :][:1]
            if taken in ([], new[line][:1]):
                return True
        names = after.every(Kind.NAME, inside=node)
        gives_up = kind_of(node) in (Kind.RETURN, Kind.JUMP) and not names
        if kept.get(line) == line and old[line] and not new[line] and not gives_up:
            return True
    return False


def _by_line(runs: Counter[int]) -> defaultdict[int, list[int]]:
    lines = defaultdict(list)
    for place in sorted(runs):
        lines[line_at(place)].append(runs[place])
    return lines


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
    if kind_of(node) is Kind.JUMP and code.show(node).startswith("continue"):
        loop = around(node, *LOOPS)
        return loop is not None and not re.search(
            r"(?m)^[^/\n]*\w", code.tree.text[node.end_byte : loop.end_byte]
        )
    is_negative_index = kind_of(node) is Kind.INDEX and code.show(part(node, "index"))[:1] == "-"
    return is_negative_index or (kind_of(node) is Kind.BLOCK and not parts(node))


def _unread(code: Editing) -> set[str]:
    """Returns the variables that a loop builds up, and that nothing reads."""
    targets = code.variables.targets
    built = {code.show(t) for t in targets if kind_of(t) is Kind.NAME and around(t, *LOOPS)}
    return built - {code.show(use) for use in code.variables.uses if use not in targets}
