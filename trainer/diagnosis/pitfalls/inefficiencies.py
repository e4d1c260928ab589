"""Finds ways of writing that are accepted, but cost time."""

import ast
import re
import warnings

from trainer.catalog.problem import Problem
from trainer.judge.harness.loading import tidy

Inefficiency = tuple[ast.expr, str]
"""The place, and a sentence on what is seen there."""


def find_inefficiencies(problem: Problem, text: str) -> dict[str, Inefficiency]:
    """Returns those that the problem lists and the code has, by their pitfall's id."""
    checks = (
        # The pitfall, what the text must contain to be worth parsing, and the function to find it.
        ("dedupe-by-set", r"set\b|not in|fromkeys|\{", removes_repeats_afterwards),
        ("generator-in-grid-loop", r"[\w)\]]\s+for\s", neighbours_from_generator),
    )
    return {
        name: found
        for name, pattern, finder in checks
        if name in problem.pitfalls and re.search(pattern, text)
        if (found := finder(_parse_solution(text)))
    }


def _parse_solution(text: str) -> ast.Module:
    """Parses the text, without test code or a class that a later one replaces."""
    with warnings.catch_warnings(action="ignore"):
        body = ast.parse(tidy(text)).body
    kept = (s for s in body if isinstance(s, ast.ClassDef | ast.FunctionDef | ast.Assign))
    return ast.Module(list({getattr(s, "name", s): s for s in kept}.values()), [])


def removes_repeats_afterwards(tree: ast.AST) -> Inefficiency | None:
    nodes = list(ast.walk(tree))
    returned = {
        ast.unparse(part)
        for node in nodes
        if isinstance(node, ast.Return) and node.value
        for part in _sources(node.value)
    }
    filtered = "Every answer is built, and a set then throws the repeats away."
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(owner, "add"), [item]):
                if ast.unparse(owner) in returned or _makes_tuples(item):
                    return node, filtered
            case ast.Call(ast.Name("set") | ast.Attribute(_, "fromkeys"), [items]):
                if _makes_tuples(items) or (ast.unparse(node) in returned):
                    return node, filtered
            case ast.SetComp(item) if _makes_tuples(item):
                return node, filtered
            case ast.AugAssign(target, ast.BitOr(), ast.SetComp() as more):
                if ast.unparse(target) in returned:
                    return more, filtered
            case ast.Compare(_, [ast.NotIn() | ast.In()], [answers]):
                if ast.unparse(answers) in returned and _is_appended_to(answers, nodes):
                    return node, "Every answer is built, and then looked for among those before it."
    return None


def neighbours_from_generator(tree: ast.AST) -> Inefficiency | None:
    nodes = list(ast.walk(tree))
    tables = {
        ast.unparse(node.targets[0]).removeprefix("self.")
        for node in nodes
        if isinstance(node, ast.Assign) and _is_four_pairs(node.value)
    }
    for node in nodes:
        for loop in node.generators if isinstance(node, ast.GeneratorExp) else ():
            if _is_four_pairs(loop.iter) or ast.unparse(loop.iter).removeprefix("self.") in tables:
                assert isinstance(node, ast.expr)
                return node, "A generator expression is set up for the neighbours of each cell."
    return None


def _sources(value: ast.expr) -> list[ast.expr]:
    """Returns a returned value, and what it is merely converted from."""
    match value:
        case ast.Call(ast.Name("list" | "sorted" | "map"), [*_, inner]):
            return [value, *_sources(inner)]
        case ast.ListComp(_, [loop]):
            return _sources(loop.iter)
        case ast.List([ast.Starred(inner)]):
            return _sources(inner)
    return [value]


def _makes_tuples(node: ast.expr) -> bool:
    names = {getattr(part, "id", "") or getattr(part, "attr", "") for part in ast.walk(node)}
    return bool(names & {"tuple", "permutations", "combinations"})


def _is_appended_to(owner: ast.expr, nodes: list[ast.AST]) -> bool:
    wanted = f"{ast.unparse(owner)}.append"
    return any(isinstance(node, ast.Attribute) and ast.unparse(node) == wanted for node in nodes)


def _is_four_pairs(node: ast.expr) -> bool:
    pairs = getattr(node, "elts", ())
    return len(pairs) == 4 and all(len(getattr(pair, "elts", ())) == 2 for pair in pairs)
