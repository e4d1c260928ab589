"""Holds the rules for finding many words: one is reported twice, or each has its own search."""

import ast

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.rules import Evidence, evidence, labels
from trainer.syntax.edits import Edit, EditKind
from trainer.syntax.nodes import callee, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import recursions

_TWICE = "This line reports the word each time that a route spells it."


@evidence("word-reported-twice")
def listed_twice(code: ParsedCode, failure: Failure) -> Evidence | None:
    if failure.shows("repeated-items"):
        return Evidence("The answer lists a word more than once.")
    return None


@labels("word-reported-twice", EditKind.MISSING, EditKind.GUARD, EditKind.STEP, hint=_TWICE)
def beside_the_report(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    assert edit.node
    statement = code.statement_of(edit.node)
    reports = ".append(" in code.key(statement) and not code.loops_around(statement)
    return reports and failure.shows("repeated-items")


@evidence("search-per-word")
def searches_in_a_loop_over_words(code: ParsedCode, failure: Failure) -> Evidence | None:
    entry = failure.entry(code)
    if not entry or not failure.shows("too-slow"):
        return None
    words = set(code.parameters(entry)[-1:])
    board = set(code.parameters(entry)[:1])
    searching = {r.function.name for r in recursions(code) if _reads_cells(r.function)}
    for _ in code.functions:
        for function in code.functions:
            if function is not entry and searching & set(map(callee, code.own(function, ast.Call))):
                searching.add(function.name)
    for node in code.own(entry, ast.AST):
        for loop in getattr(node, "generators", [node]):
            if not isinstance(loop, ast.For | ast.comprehension):
                continue
            searches = searching & set(map(callee, find(node, ast.Call)))
            if searches and names_in(loop.iter) & words - board:
                seen = "The board is searched inside a loop over the words."
                return Evidence(seen, loop.iter, "This loop starts a new search for each word.")
    return None


def _reads_cells(function: ast.FunctionDef) -> bool:
    return any(isinstance(read.value, ast.Subscript) for read in find(function, ast.Subscript))
