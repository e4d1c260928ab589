"""Tells code that has not been begun, for which any list of pitfalls would leak the technique."""

import ast
import re
from collections import Counter

from trainer.catalog.problem import Problem
from trainer.catalog.signature import caseless
from trainer.judge.languages.registry import language
from trainer.judge.source import Source
from trainer.syntax.nodes import callee
from trainer.syntax.parsed_code import ParsedCode

_COMMENT = re.compile(r"//.*|/\*(?s:.*?)(?:\*/|\Z)")


def is_blank(problem: Problem, source: Source) -> bool:
    """Says whether the code makes no use of its input, as a starter or a `return 0` does."""
    methods = problem.signature.methods
    if source.language == "python":
        code, asked = ParsedCode(source.text), {caseless(method.name) for method in methods}
        entries = [f for f in code.functions if caseless(f.name) in asked] or code.functions
        return bool(code.nodes) and not any(_reads_input(code, each) for each in entries)
    starter = language(source.language).starter(problem.signature)
    given, written = (_words(text) for text in (starter, source.text))
    names = {caseless(p.name) for method in methods for p in method.parameters}
    return all(written[name] == given[name] for name in names)


def _reads_input(code: ParsedCode, function: ast.FunctionDef) -> bool:
    inputs = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)} - {"self"}
    return any(
        isinstance(node, ast.Name)
        and node.id in inputs
        and "print" not in map(callee, code.ancestors(node))
        for node in ast.walk(function)
    )


def _words(text: str) -> Counter[str]:
    return Counter(map(caseless, re.findall(r"\w+", _COMMENT.sub("", text))))
