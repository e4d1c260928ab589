"""Measures a repair, and shows it as a diff of the text as the learner wrote it."""

import ast
import re
from difflib import SequenceMatcher, unified_diff

from trainer.diagnosis.repair.code import Code
from trainer.grammar.nodes import STATEMENTS, Kind
from trainer.splices import apply_splices
from trainer.syntax.alignment.lines import kept_lines
from trainer.syntax.nodes import assignments, find, is_inert
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import changed_by, unread_variables
from trainer.syntax.rewriting import remove_statement

MOST_LINES, _MOST_BORROWED = 8, 4


def as_written(code: Code, text: str) -> str:
    """Gives edited text back the indent, line endings and odd spaces that tidying took away."""
    original = re.split(r"\r\n|\r|\n", code.original)
    ending = re.search(r"\r\n|\r|\n|$", code.original)
    indent = next(
        (
            re.sub(r"\S.*", "", was.lstrip("\ufeff"))
            for was, tidied in zip(original, code.lines)
            if tidied[:1].strip() not in ("", "#")
        ),
        "",
    )
    edited, lines = text.split("\n"), list[str]()
    matcher = SequenceMatcher(None, code.lines, edited, autojunk=False)
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        changed = [line and indent + line for line in edited[new_start:new_end]]
        lines += original[start:end] if tag == "equal" else changed
    return ((ending and ending[0]) or "\n").join(lines)


def diff(before: str, after: str) -> str:
    old, new = (re.split(r"\r\n|\r|\n", text.rstrip("\r\n")) for text in (before, after))
    return "\n".join(unified_diff(old, new, "yours", "repaired", n=2, lineterm="")) + "\n"


def changed_lines(code: Code, text: str) -> tuple[int, int]:
    """Returns how many lines an edited text removes and adds, apart from their indentation."""
    edited = text.split("\n")
    kept = len(kept_lines(code.lines, edited, indentation=False))
    return len(code.lines) - kept, len(edited) - kept


def changed_places(code: Code, text: str) -> int:
    matcher = SequenceMatcher(None, code.lines, text.split("\n"), autojunk=False)
    return sum(opcode[0] != "equal" for opcode in matcher.get_opcodes())


def diff_length(code: Code, text: str) -> int:
    edited = text.split("\n")
    return len(code.lines) + len(edited) - 2 * len(kept_lines(code.lines, edited))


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


def is_small_enough(code: Code, text: str, borrowed: bool) -> bool:
    """A whole reference always passes, so only a few of its steps may join the learner's."""
    edited = text.split("\n")
    kept = kept_lines(edited, code.lines, indentation=False)
    added = [line for number, line in enumerate(edited, 1) if number not in kept]
    removed, steps = len(code.lines) - len(kept), sum(not line.endswith(":") for line in added)
    if isinstance(code, ParsedCode):
        written = sum(not is_inert(s) and not hasattr(s, "name") for s in code.every(ast.stmt))
    else:
        written = len(code.every(*STATEMENTS, Kind.DECLARATION))
    is_a_part = steps <= max(_MOST_BORROWED, written // 3) and len(added) <= written - removed + 1
    return removed + len(added) <= MOST_LINES and (is_a_part or not borrowed)


def with_a_change_undone(code: Code, text: str) -> list[str]:
    """Returns the edited text with each changed stretch, or line of it, put back in turn."""
    edited, found = text.split("\n"), []
    matcher = SequenceMatcher(None, code.lines, edited, autojunk=False)
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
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
    lines, matcher = (
        list(final.lines),
        SequenceMatcher(None, after.lines, before.lines, autojunk=False),
    )
    for tag, start, end, old_start, old_end in reversed(matcher.get_opcodes()):
        if tag != "equal":
            if not moved.keys() >= {*range(start + 1, end + 1), end}:
                return None
            first = moved[start + 1] - 1 if end > start else moved[end]
            lines[first : moved[end]] = before.lines[old_start:old_end]
    return "\n".join(lines)
