"""Measures how much of the code a repair changes."""

import ast

from trainer.diagnosis.repair.code import Code
from trainer.grammar.nodes import STATEMENTS, Kind
from trainer.syntax.alignment.lines import kept_lines, stretches
from trainer.syntax.nodes import is_inert
from trainer.syntax.parsed_code import ParsedCode

MOST_LINES, _MOST_BORROWED = 8, 4


def changed_lines(code: Code, text: str) -> tuple[int, int]:
    """Returns how many lines an edited text removes and adds, apart from their indentation."""
    edited = text.split("\n")
    kept = len(kept_lines(code.lines, edited, indentation=False))
    return len(code.lines) - kept, len(edited) - kept


def changed_places(code: Code, text: str) -> int:
    """Lines that only move are one change."""
    edited = text.split("\n")
    places = (
        (code.lines[start:end], edited[new_start:new_end])
        for tag, start, end, new_start, new_end in stretches(code.lines, edited)
        if tag != "equal"
    )
    changes = [[[line.strip() for line in side] for side in place] for place in places]
    return len(changes) - sum(not new and [[], old] in changes for old, new in changes)


def diff_length(code: Code, text: str) -> int:
    edited = text.split("\n")
    return len(code.lines) + len(edited) - 2 * len(kept_lines(code.lines, edited))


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
