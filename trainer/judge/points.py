"""Checks what a problem is about and outputs cannot show, in Python that was accepted."""

import ast
import math
from collections.abc import Iterator

from trainer.catalog.problem import Point
from trainer.catalog.signature import Signature
from trainer.judge.bank import Bank
from trainer.judge.harness.loading import tidy
from trainer.judge.runner import Runner
from trainer.judge.source import Source

_OPERATORS = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
}
_LARGEST_CASES = 6
_READS_PER_DOUBLING = 20
"""Generous: two searches, each reading both ends and the middle several times a step."""


def missed_points(runner: Runner, bank: Bank, source: Source) -> tuple[str, ...]:
    code = _Code(source.text, runner.problem.signature)
    return tuple(
        point.message
        for point in runner.problem.points
        if code.breaks(point) or (point.logarithmic_reads and _scans(runner, bank, source))
    )


def _scans(runner: Runner, bank: Bank, source: Source) -> bool:
    apis = [t.refers_to for t in runner.problem.signature.types if t.name == "api"]
    cases = bank.cases[-_LARGEST_CASES:]
    outcomes = runner.run(source, cases, bank.limits, probe=("reads", apis))
    for case, outcome in zip(cases, list(outcomes)):
        size = case.args[0] if apis else case.size
        if outcome.answered and outcome.observed > _READS_PER_DOUBLING * math.log2(size + 2):
            return True
    return False


class _Code:
    """The classes and functions that the judge's calls can reach. Test code is no part of it."""

    def __init__(self, text: str, signature: Signature) -> None:
        tree = ast.parse(tidy(text))
        tops = {n.name: n for n in tree.body if isinstance(n, ast.ClassDef | ast.FunctionDef)}
        called_by_judge = {_plain(method.name) for method in signature.methods}
        reached = [n for n in tops if n == signature.class_name or _plain(n) in called_by_judge]
        self._nodes: list[ast.AST] = []
        for name in reached:
            self._nodes += ast.walk(tops[name])
            reached += {_name(node) for node in self._nodes} & tops.keys() - set(reached)
        functions = [node for node in self._nodes if isinstance(node, ast.FunctionDef)]
        self._own = {function.name for function in functions} | {
            _name(target)
            for node in self._nodes
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda)
            for target in node.targets
        }
        self._aliases = {
            node.asname or node.name: node.name
            for node in ast.walk(tree)
            if isinstance(node, ast.alias)
        }
        entries = [f for f in functions if _plain(f.name) in called_by_judge]
        loops = [n.target for n in self._nodes if isinstance(n, ast.For | ast.comprehension)]
        rebound = {name for target in loops for name in _value_names(target)}
        self._inputs = {a.arg for f in entries for a in f.args.args} - {"self", *rebound}
        self._derived = self._follow({a.arg for f in functions for a in f.args.args} - {"self"})

    def breaks(self, point: Point) -> bool:
        for node in self._nodes:
            if isinstance(node, ast.Call) and self._is_library(node):
                name = self._callee(node)
                if name in point.no_calls:
                    return True
                receiver = [node.func.value] if isinstance(node.func, ast.Attribute) else []
                if name in point.no_calls_on_input and any(
                    isinstance(operand, ast.Name) and operand.id in self._inputs
                    for operand in (*receiver, *node.args[:1])
                ):
                    return True
            match node:
                case ast.Attribute(owner, field, ast.Store()) if field in point.no_writes:
                    if _name(owner) != "self":
                        return True
                case ast.BinOp(base, ast.Pow(), ast.UnaryOp(ast.USub())) if (
                    "/" in point.no_operators
                ):
                    if self._derived.intersection(_value_names(base)):
                        return True
                case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right):
                    if _OPERATORS.get(type(op)) in point.no_operators and all(
                        self._derived.intersection(_value_names(side)) for side in (left, right)
                    ):
                        return True
        return False

    def _callee(self, call: ast.Call) -> str:
        return self._aliases.get(_name(call.func), _name(call.func))

    def _is_library(self, call: ast.Call) -> bool:
        match call.func:
            case ast.Attribute(ast.Name(owner)) if owner != "self":
                return owner[0].islower()
        return self._callee(call) not in self._own

    def _follow(self, derived: set[str]) -> set[str]:
        """Adds every name whose value is computed from one of `derived`."""
        flows: list[tuple[ast.expr, ast.expr]] = []
        for node in self._nodes:
            match node:
                case ast.Assign(targets, value):
                    flows += [(target, value) for target in targets]
                case ast.AugAssign() | ast.AnnAssign() | ast.NamedExpr() if node.value:
                    flows.append((node.target, node.value))
                case ast.For() | ast.comprehension():
                    flows.append((node.target, node.iter))
        while fresh := {
            name
            for target, value in flows
            if derived.intersection(_value_names(value))
            for name in _value_names(target)
            if name not in derived
        }:
            derived |= fresh
        return derived


def _name(node: ast.AST) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", "")


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


def _value_names(node: ast.AST) -> Iterator[str]:
    """The names that an expression takes its value from: not its indices, nor mere lengths."""
    match node:
        case ast.Name(name):
            yield name
        case ast.Subscript(value):
            yield from _value_names(value)
        case ast.Call(ast.Name("len")):
            return
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _value_names(child)
