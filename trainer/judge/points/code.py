"""This module reads accepted Python for what a point forbids, such as a division or a call."""

import ast
from collections.abc import Iterator

from trainer.catalog.problem import Point
from trainer.catalog.signature import Signature, caseless
from trainer.judge.harness.loading import tidy
from trainer.judge.points.ends import keeps_to_the_ends

_OPERATORS = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
}


class ReachableCode:
    """The classes and functions that the judge's calls can reach. Test code is no part of it."""

    def __init__(self, text: str, signature: Signature) -> None:
        tree = ast.parse(tidy(text))
        tops = {n.name: n for n in tree.body if isinstance(n, ast.ClassDef | ast.FunctionDef)}
        called_by_judge = {caseless(m.name) for form in signature.forms for m in form.methods}
        classes = {form.class_name for form in signature.forms}
        reached = [name for name in tops if name in classes or caseless(name) in called_by_judge]
        self._nodes: list[ast.AST] = []
        self._classes = classes
        for name in reached:
            self._nodes += ast.walk(tops[name])
            reached += {_name(node) for node in self._nodes} & tops.keys() - set(reached)
        functions = [node for node in self._nodes if isinstance(node, ast.FunctionDef)]
        defined = [n for n in self._nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)]
        self._own = {definition.name for definition in defined} | {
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
        entries = [f for f in functions if caseless(f.name) in called_by_judge]
        loops = [n.target for n in self._nodes if isinstance(n, ast.For | ast.comprehension)]
        rebound = {name for target in loops for name in _value_names(target)}
        self._inputs = {a.arg for f in entries for a in f.args.args} - {"self", *rebound}
        self._derived = self._follow({a.arg for f in functions for a in f.args.args} - {"self"})

    def breaks(self, point: Point) -> bool:
        if point.only_as and not keeps_to_the_ends(self._nodes, self._classes, point.only_as):
            return True
        return any(
            name in point.no_calls
            or (name in point.no_calls_on_input and any(map(self._is_input, operands)))
            for name, operands in self._library_calls()
        ) or any(self._writes_or_computes(node, point) for node in self._nodes)

    def _library_calls(self) -> Iterator[tuple[str, list[ast.expr]]]:
        """Yields the name of each library call, with its receiver and its first argument."""
        for node in self._nodes:
            match node:
                case ast.BinOp(base, ast.Pow(), power) if _is_fraction(power):
                    yield "sqrt", [base]
                case ast.Call(function, [base, power]) if _is_root(function, power):
                    yield from (("sqrt", [base]), ("pow", [base]))
                case ast.Call(function, arguments):
                    receiver = [function.value] if isinstance(function, ast.Attribute) else []
                    yield self._library_name(function), [*receiver, *arguments[:1]]
                    if _name(function) in ("map", "reduce") and arguments:
                        yield self._library_name(arguments[0]), []
                case ast.Dict() | ast.DictComp():
                    yield "dict", []
                case ast.Set() | ast.SetComp():
                    yield "set", []
                case ast.FormattedValue(value, _, ast.JoinedStr([ast.Constant(str(spec))])):
                    if spec.endswith("b"):
                        yield "bin", [value]

    def _library_name(self, function: ast.expr) -> str:
        """Returns the name of a called function, or "" if it is the learner's own."""
        name = self._aliases.get(_name(function), _name(function))
        match function:
            case ast.Attribute(ast.Name(owner)) if owner != "self":
                return name if owner[0].islower() else ""
        return "" if name in self._own else name

    def _is_input(self, node: ast.expr) -> bool:
        """Tells whether an expression is an argument of the problem, or a plain copy of one."""
        match node:
            case (
                ast.Subscript(whole, ast.Slice(None, None, None))
                | ast.Call(ast.Name("list"), [whole])
                | ast.Call(ast.Attribute(whole, "copy"), [])
            ):
                return self._is_input(whole)
        return isinstance(node, ast.Name) and node.id in self._inputs

    def _writes_or_computes(self, node: ast.AST, point: Point) -> bool:
        match node:
            case ast.Attribute(owner, field, ast.Store()):
                return field in point.no_writes and _name(owner) != "self"
            case ast.BinOp(base, ast.Pow(), ast.UnaryOp(ast.USub())) if "/" in point.no_operators:
                return self._from_input(base)
            case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right):
                forbidden = _OPERATORS.get(type(op)) in point.no_operators
                return forbidden and self._from_input(left) and self._from_input(right)
        return False

    def _from_input(self, node: ast.expr) -> bool:
        return not self._derived.isdisjoint(_value_names(node))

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


def _is_fraction(node: ast.expr) -> bool:
    return ast.unparse(node) in ("0.5", "1 / 2", "1.0 / 2")


def _is_root(function: ast.expr, power: ast.expr) -> bool:
    return _name(function) == "pow" and _is_fraction(power)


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
