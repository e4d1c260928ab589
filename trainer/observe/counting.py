"""Prepares a source to have its steps counted, with the work in such as `x in a_list`."""

import ast
from collections.abc import Iterator

from trainer.judge.languages.language import Outcome
from trainer.judge.source import Source
from trainer.splices import Splice, apply_splices
from trainer.syntax.nodes import callee
from trainer.syntax.parsed_code import ParsedCode

# The `steps` probe supplies these functions, which count a value's size and return the value.
_ON_ARGUMENT = {
    **dict.fromkeys(("sum", "list", "tuple", "set", "frozenset", "dict", "deque"), "_walked_"),
    **dict.fromkeys(("Counter", "join", "extend", "update", "heapify", "deepcopy"), "_walked_"),
    **dict.fromkeys(("min", "max", "union", "intersection"), "_walked_"),
    "sorted": "_sorted_",
}
_ON_FIRST_ARGUMENT = dict.fromkeys(
    ("heappush", "heappop", "heapreplace", "heappushpop", "bisect", "bisect_left", "bisect_right"),
    "_sifted_",
)
_ON_OWNER = {
    **dict.fromkeys(("count", "remove", "insert", "replace"), "_searched_"),
    **dict.fromkeys(("reverse", "split", "lower", "upper"), "_searched_"),
    "copy": "_walked_",
    "sort": "_sorted_",
}


def counted(source: Source) -> Source:
    """Returns what to run under a probe. Every line keeps its number."""
    if source.language == "python":
        return Source(count_builtin_work(source.text))
    from trainer.grammar.counting import counted_text  # Python's verdicts need no grammar

    return Source(counted_text(source.text, source.language), source.language)


def count_builtin_work(text: str) -> str:
    code, splices = ParsedCode(text), []
    for counter, node in (found for each in code.nodes for found in _counted(code, each)):
        if not isinstance(node, ast.Starred | ast.Constant | ast.GeneratorExp):
            start, end = code.span(node)
            splices += [Splice(start, start, f"({counter}("), Splice(end, end, "))")]
    return apply_splices(code.text, splices) or text


def is_cut_off(outcome: Outcome) -> bool:
    """Says whether the `steps` probe ended the case."""
    return bool(outcome.crash and outcome.crash.kind == "TooManySteps")


def _counted(code: ParsedCode, node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    """Yields the values that a node walks over, each with the function that counts them."""
    match node:
        case ast.Compare(_, [ast.In() | ast.NotIn()], [items]):
            yield "_searched_", items
        case ast.Subscript(_, ast.Slice(), ast.Load()):
            yield "_searched_", node
        case ast.BinOp(_, ast.Add() | ast.Mult() | ast.BitOr()):
            yield "_walked_", node
        case ast.Call(function, arguments):
            name, owner = callee(node), getattr(function, "value", None)
            if any(name == own.name for own in code.functions):
                return
            if name in _ON_ARGUMENT and len(arguments) == 1:
                yield _ON_ARGUMENT[name], arguments[0]
            elif name in _ON_FIRST_ARGUMENT and arguments:
                yield _ON_FIRST_ARGUMENT[name], arguments[0]
            elif name in ("nlargest", "nsmallest") and arguments[1:]:
                yield "_walked_", arguments[1]
            elif name in ("index", "find") and len(arguments) == 1:
                yield "_reached_", node
            elif owner and name == "pop" and list(map(code.key, arguments)) == ["0"]:
                yield "_searched_", owner
            elif owner and name in _ON_OWNER:
                yield _ON_OWNER[name], owner
