"""Guesses what sort of value an expression holds from how the code uses it."""

import ast
from enum import Enum, auto
from functools import lru_cache

from trainer.syntax.code import Code, assignments, callee

LINKS = ("next", "left", "right", "random", "prev")
_NUMERIC_CALLS = ("len", "abs", "sum", "int", "ord", "min", "max", "float", "index", "count")
_CONTAINER_CALLS = (
    *("list", "set", "dict", "tuple", "sorted", "deque", "Counter", "defaultdict", "str"),
    *("join", "split", "copy", "range", "enumerate", "zip", "reversed"),
)


class Sort(Enum):
    NUMBER = auto()
    CONTAINER = auto()
    NODE = auto()
    TRUTH = auto()
    UNKNOWN = auto()


def sort_of(code: Code, node: ast.expr) -> Sort:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Mult):
        sides = {sort_of(code, node.left), sort_of(code, node.right)}
        return next((s for s in (Sort.CONTAINER, Sort.NUMBER) if s in sides), Sort.UNKNOWN)
    evident = _evident(node)
    return sort_of_name(code, code.key(node)) if evident is Sort.UNKNOWN else evident


def sort_of_name(code: Code, key: str) -> Sort:
    return _sorts(code).get(key, Sort.UNKNOWN)


def _evident(node: ast.expr) -> Sort:
    match node:
        case ast.Constant(bool()) | ast.Compare() | ast.UnaryOp(ast.Not()):
            return Sort.TRUTH
        case ast.Constant(int() | float()) | ast.UnaryOp() | ast.Attribute(_, "val"):
            return Sort.NUMBER
        case ast.BinOp(_, ast.Sub() | ast.FloorDiv() | ast.Mod() | ast.LShift() | ast.RShift()):
            return Sort.NUMBER
        case ast.BinOp(ast.List()) | ast.Constant(str()) | ast.Subscript(_, ast.Slice()):
            return Sort.CONTAINER
        case ast.List() | ast.Tuple() | ast.Set() | ast.Dict() | ast.JoinedStr():
            return Sort.CONTAINER
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            return Sort.CONTAINER
        case ast.Attribute(_, link) if link in LINKS:
            return Sort.NODE
    if callee(node) in _NUMERIC_CALLS:
        return Sort.NUMBER
    if callee(node).endswith("Node"):
        return Sort.NODE
    return Sort.CONTAINER if callee(node) in _CONTAINER_CALLS else Sort.UNKNOWN


@lru_cache(maxsize=4)
def _sorts(code: Code) -> dict[str, Sort]:
    sure: list[tuple[ast.expr, Sort]] = []
    likely: list[tuple[ast.expr, Sort]] = []
    for node in code.nodes:
        match node:
            case ast.Subscript(owner, index):
                sure.append((owner, Sort.CONTAINER))
                likely.append((index, Sort.NUMBER))
            case ast.Attribute(owner, name):
                linked = name in (*LINKS, "val", "neighbors")
                sure.append((owner, Sort.NODE if linked else Sort.CONTAINER))
            case ast.Call(ast.Name("len" | "enumerate" | "sorted"), [first, *_]):
                sure.append((first, Sort.CONTAINER))
            case ast.Call(ast.Name("range"), bounds):
                sure += [(bound, Sort.NUMBER) for bound in bounds]
            case ast.For() | ast.comprehension():
                sure.append((node.iter, Sort.CONTAINER))
                if callee(node.iter) == "range":
                    sure.append((node.target, Sort.NUMBER))
            case ast.Compare(_, [ast.In() | ast.NotIn()], [container]):
                sure.append((container, Sort.CONTAINER))
            case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE(), *_], others):
                likely += [(side, Sort.NUMBER) for side in (left, *others)]
            case ast.BinOp(left, ast.Sub(), right) | ast.AugAssign(left, ast.Sub(), right):
                likely += [(left, Sort.NUMBER), (right, Sort.NUMBER)]
            case ast.BinOp(left, ast.Add(), ast.Constant(int())):
                likely.append((left, Sort.NUMBER))
            case ast.stmt():
                sure += [(target, _evident(value)) for target, value in assignments(node)]
    known = [(node, sort) for node, sort in (*sure, *likely) if sort is not Sort.UNKNOWN]
    return {code.key(node): sort for node, sort in reversed(known)}
