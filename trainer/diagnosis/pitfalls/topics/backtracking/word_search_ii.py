"""Holds the rules for finding many words: one is reported twice, or each has its own search."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.rules import Evidence, evidence, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import recursions
from trainer.syntax.rewriting import insert_after, replace_node, replace_statement

_TWICE = "This line reports the word each time that a route spells it."


@evidence("word-reported-twice")
def listed_twice(code: ParsedCode, failure: Failure) -> Evidence | None:
    if failure.shows("repeated-items"):
        return Evidence("The answer lists a word more than once.")
    return None


@repairs("word-reported-twice")
def clear_the_word(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    if not failure.shows("repeated-items", "extra-items"):
        return
    for read in code.every(ast.Attribute):
        if read.attr == "get" and len(getattr(code.parent[read], "args", ())) == 2:
            hint = "This line reads the word from the trie, and leaves it there to be read again."
            yield repair(read, hint, replace_node(code, read, f"{code.operand(read.value)}.pop"))
    for report in code.every(ast.Expr):
        match report.value:
            case ast.Call(ast.Attribute(answers, "append"), [word]):
                tests = [a.test for a in code.around(report) if isinstance(a, ast.If)][:1]
                for line in dict.fromkeys(
                    c for part in (*tests, word) for c in _clearings(code, part)
                ):
                    yield repair(report, _TWICE, insert_after(code, report, line))
                once = (
                    f"if {code.show(word)} not in {code.show(answers)}:",
                    f"\t{code.show(report)}",
                )
                yield repair(report, _TWICE, replace_statement(code, report, *once), broad=True)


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


def _clearings(code: ParsedCode, node: ast.expr) -> Iterator[str]:
    """Yields statements that remove the mark which an expression reads from a node of the trie."""
    values = [value for name in sorted(names_in(node)) for value in code.values_of(name)]
    for part in (p for root in (node, *values) for p in find(root, ast.expr)):
        match part:
            case ast.Compare(key, [ast.In()], [owner]) | ast.Call(
                ast.Attribute(owner, "get"), [key, *_]
            ):
                yield f"del {code.operand(owner)}[{code.show(key)}]"
            case ast.Attribute() | ast.Subscript() if (
                getattr(code.parent[part], "func", None) is not part
            ):
                is_flag = any(code.key(v) == "True" for v in _stored_in(code, part))
                yield f"{code.show(part)} = {False if is_flag else None}"


def _stored_in(code: ParsedCode, mark: ast.expr) -> list[ast.expr]:
    field = getattr(mark, "attr", None)
    assigns = (s for s in code.every(ast.Assign) if getattr(s.targets[0], "attr", "") == field)
    return [assignment.value for assignment in assigns]
