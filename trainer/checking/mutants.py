"""Makes systematic small changes to right code, for testing how strong a bank is."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import ndiff

from trainer.diagnosis.repair.generic.edits import single_edits
from trainer.splices import apply_splices
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.parsing import compiles, parse

_COMMON = 2
"""The highest cost of an edit that is a likely slip, and not a long shot of the repair search."""


@dataclass(frozen=True)
class Mutant:
    """A Mutant is a right program with one small change."""

    line: int
    description: str
    source: str


def mutants(text: str) -> Iterator[Mutant]:
    """Yields mutants in reading order. Each compiles, and no two have the same syntax tree."""
    code = ParsedCode(text)
    seen = {ast.dump(code.tree)}
    for edit in single_edits(code):
        source = apply_splices(code.text, edit.splices) if edit.cost <= _COMMON else None
        if source and (tree := parse(source)) and (shape := ast.dump(tree)) not in seen:
            seen.add(shape)
            if compiles(tree):
                yield Mutant(edit.line, _description(code.text, source), source)


def _description(before: str, after: str) -> str:
    changes = list(ndiff(before.split("\n"), after.split("\n")))
    old, new = (
        " ".join(line[2:].partition("  #")[0].strip() for line in changes if line[0] == sign)
        for sign in "-+"
    )
    if old == new:
        return f"moves `{old}`"
    return (
        f"`{old}` becomes `{new}`"
        if old and new
        else f"{'removes' if old else 'adds'} `{old}{new}`"
    )
