"""Takes parts out of a repair, so that the search can tell whether they are needed."""

import ast

from trainer.diagnosis.repair.code import Code
from trainer.splices import apply_splices
from trainer.syntax.alignment.lines import kept_lines, stretches
from trainer.syntax.nodes import assignments, find
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import changed_by, unread_variables
from trainer.syntax.rewriting import remove_statement


def without_leftovers(code: Code, text: str) -> list[str]:
    """Returns the edited text less each old statement that a change may have made pointless."""
    if not isinstance(code, ParsedCode):
        return []
    edited, found = ParsedCode(text), []
    kept = kept_lines(edited.lines, code.lines, indentation=False)
    statements = edited.every(ast.stmt)
    set_anew = {
        edited.key(target)
        for statement in statements
        for target in (
            [statement.target] if isinstance(statement, ast.For) else dict(assignments(statement))
        )
        if statement.lineno not in kept
    }
    idle = set_anew | unread_variables(edited)
    for statement in reversed(statements):
        changed = {name for s in find(statement, ast.stmt) for name in changed_by(edited, s)}
        is_old = statement.lineno in kept or isinstance(statement, ast.While)
        if (
            is_old
            and not hasattr(statement, "name")
            and changed & idle
            and edited.block_of(statement)[1:]
        ):
            found.append(apply_splices(text, [remove_statement(edited, statement)]))
    return list(filter(None, found))


def with_a_change_undone(code: Code, text: str) -> list[str]:
    """Returns the edited text with each changed stretch, or line of it, put back in turn."""
    edited, found = text.split("\n"), []
    for tag, start, end, new_start, new_end in stretches(code.lines, edited):
        spans = [(start, end, new_start, new_end)] * (tag != "equal")
        if tag != "equal" and end - start == new_end - new_start > 1:
            spans += [
                (start + i, start + i + 1, new_start + i, new_start + i + 1)
                for i in range(end - start)
            ]
        found += ["\n".join([*edited[:c], *code.lines[a:b], *edited[d:]]) for a, b, c, d in spans]
    return [each for each in found if each != code.text]


def with_an_edit_undone(before: Code, after: Code, final: Code) -> str | None:
    """Takes the edit from `before` to `after` out of a later text, unless that has built on it."""
    moved = {0: 0} | kept_lines(after.lines, final.lines)
    lines = list(final.lines)
    for tag, start, end, old_start, old_end in reversed(stretches(after.lines, before.lines)):
        if tag != "equal":
            if not moved.keys() >= {*range(start + 1, end + 1), end}:
                return None
            first = moved[start + 1] - 1 if end > start else moved[end]
            lines[first : moved[end]] = before.lines[old_start:old_end]
    return "\n".join(lines)
