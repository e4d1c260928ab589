"""Guesses what type of value an expression holds, from how the code uses it."""

import ast
from enum import Enum, auto
from functools import lru_cache

from trainer.syntax.nodes import assignments, callee
from trainer.syntax.parsed_code import ParsedCode

LINKS = ("next", "left", "right", "random", "prev")
_NUMERIC_CALLS = ("len", "abs", "sum", "int", "ord", "min", "max", "float", "index", "count")
_CONTAINER_CALLS = (
    *("list", "set", "dict", "tuple", "sorted", "deque", "Counter", "defaultdict", "str"),
    *("join", "split", "copy", "range", "enumerate", "zip", "reversed"),
)


class ValueType(Enum):
    """A ValueType is the rough type of a value: enough to tell which edits could fit it."""

    NUMBER = auto()
    CONTAINER = auto()
    NODE = auto()
    BOOLEAN = auto()
    UNKNOWN = auto()


def type_of(code: ParsedCode, node: ast.expr) -> ValueType:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Mult):
        sides = {type_of(code, node.left), type_of(code, node.right)}
        return next(
            (s for s in (ValueType.CONTAINER, ValueType.NUMBER) if s in sides), ValueType.UNKNOWN
        )
    evident = _evident_type(node)
    return type_of_name(code, code.key(node)) if evident is ValueType.UNKNOWN else evident


def type_of_name(code: ParsedCode, key: str) -> ValueType:
    return _types_by_use(code).get(key, ValueType.UNKNOWN)


def _evident_type(node: ast.expr) -> ValueType:
    match node:
        case ast.Constant(bool()) | ast.Compare() | ast.UnaryOp(ast.Not()):
            return ValueType.BOOLEAN
        case ast.Constant(int() | float()) | ast.UnaryOp() | ast.Attribute(_, "val"):
            return ValueType.NUMBER
        case ast.BinOp(_, ast.Sub() | ast.FloorDiv() | ast.Mod() | ast.LShift() | ast.RShift()):
            return ValueType.NUMBER
        case ast.BinOp(ast.List()) | ast.Constant(str()) | ast.Subscript(_, ast.Slice()):
            return ValueType.CONTAINER
        case ast.List() | ast.Tuple() | ast.Set() | ast.Dict() | ast.JoinedStr():
            return ValueType.CONTAINER
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            return ValueType.CONTAINER
        case ast.Attribute(_, link) if link in LINKS:
            return ValueType.NODE
    if callee(node) in _NUMERIC_CALLS:
        return ValueType.NUMBER
    if callee(node).endswith("Node"):
        return ValueType.NODE
    return ValueType.CONTAINER if callee(node) in _CONTAINER_CALLS else ValueType.UNKNOWN


@lru_cache(maxsize=4)
def _types_by_use(code: ParsedCode) -> dict[str, ValueType]:
    sure: list[tuple[ast.expr, ValueType]] = []
    likely: list[tuple[ast.expr, ValueType]] = []
    for node in code.nodes:
        match node:
            case ast.Subscript(owner, index):
                sure.append((owner, ValueType.CONTAINER))
                likely.append((index, ValueType.NUMBER))
            case ast.Attribute(owner, name):
                linked = name in (*LINKS, "val", "neighbors")
                sure.append((owner, ValueType.NODE if linked else ValueType.CONTAINER))
            case ast.Call(ast.Name("len" | "enumerate" | "sorted"), [first, *_]):
                sure.append((first, ValueType.CONTAINER))
            case ast.Call(ast.Name("range"), bounds):
                sure += [(bound, ValueType.NUMBER) for bound in bounds]
            case ast.For() | ast.comprehension():
                sure.append((node.iter, ValueType.CONTAINER))
                if callee(node.iter) == "range":
                    sure.append((node.target, ValueType.NUMBER))
            case ast.Compare(_, [ast.In() | ast.NotIn()], [container]):
                sure.append((container, ValueType.CONTAINER))
            case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE(), *_], others):
                likely += [(side, ValueType.NUMBER) for side in (left, *others)]
            case ast.BinOp(left, ast.Sub(), right) | ast.AugAssign(left, ast.Sub(), right):
                likely += [(left, ValueType.NUMBER), (right, ValueType.NUMBER)]
            case ast.BinOp(left, ast.Add(), ast.Constant(int())):
                likely.append((left, ValueType.NUMBER))
            case ast.stmt():
                sure += [(target, _evident_type(value)) for target, value in assignments(node)]
    known = [
        (node, value_type)
        for node, value_type in (*sure, *likely)
        if value_type is not ValueType.UNKNOWN
    ]
    return {code.key(node): value_type for node, value_type in reversed(known)}
