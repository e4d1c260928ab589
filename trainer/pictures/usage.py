"""Reads from the code how each variable is used. A variable's name means nothing here."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto

from trainer.observe.watching import Site
from trainer.syntax.nodes import assignments, callee, find, names_in, offset
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import path_variable, recursions

_BIT_OPERATORS = (ast.BitAnd, ast.BitOr, ast.BitXor, ast.LShift, ast.RShift)
_ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)


class Use(Enum):
    """Names the ways of using a variable that say how to draw it."""

    HEAP = auto()
    QUEUE = auto()
    STACK = auto()
    PATH = auto()
    """It holds the choices of a search so far."""
    LOOPED = auto()
    ROWS_WALKED = auto()
    """What it holds under a key is looped over or taken from, as in an adjacency list."""
    EDGES = auto()
    """Its items are unpacked, and serve as keys or are handed to a function."""
    BITS = auto()


TAKEN_FROM = (Use.HEAP, Use.QUEUE, Use.STACK)


def uses(code: ParsedCode, recurses: bool) -> dict[str, set[Use]]:
    found = defaultdict(set)
    for node in code.nodes:
        for variable, use in _uses_in(code, node):
            found[code.key(variable)].add(use)
    for recursion in recursions(code) if recurses else ():
        found[path_variable(code, recursion)].add(Use.PATH)
    return found


def _uses_in(code: ParsedCode, node: ast.AST) -> Iterator[tuple[ast.expr, Use]]:
    match node:
        case ast.Call(_, [heap, *_]) if callee(node).startswith("heap"):
            yield from _taken_from(heap, Use.HEAP)
        case ast.Call(ast.Attribute(owner, "pop" | "popleft" as method), arguments):
            first = method == "popleft" or [*map(code.key, arguments)] == ["0"]
            if first or [*map(code.key, arguments)] in ([], ["-1"]):
                yield from _taken_from(owner, Use.QUEUE if first else Use.STACK)
        case ast.For(target, items) | ast.comprehension(target, items):
            while (
                isinstance(items, ast.Call) and callee(items) not in ("get", "range") and items.args
            ):
                items = items.args[0]
            if isinstance(items, ast.Call) and isinstance(items.func, ast.Attribute):
                row = items.func.value
                items = ast.Subscript(row, items) if callee(items) == "get" else row
            yield from _taken_from(items, Use.LOOPED)
            if _serves_as_keys(
                code, target, node if isinstance(node, ast.For) else code.parent[node]
            ):
                yield items, Use.EDGES
        case ast.BinOp(left, operator, right) | ast.AugAssign(left, operator, right):
            halves = isinstance(node, ast.BinOp) and isinstance(operator, ast.RShift)
            if isinstance(operator, _BIT_OPERATORS) and not (
                halves and isinstance(left, ast.BinOp)
            ):
                shifts = isinstance(operator, ast.LShift | ast.RShift)
                statement = code.statement_of(node)
                targets = [t for t, value in assignments(statement) if value is node]
                for operand in (left, *[right] * (not shifts), *targets):
                    yield getattr(operand, "operand", operand), Use.BITS


def _taken_from(container: ast.expr, use: Use) -> Iterator[tuple[ast.expr, Use]]:
    if isinstance(container, ast.Subscript) and not isinstance(container.slice, ast.Slice):
        yield container.value, Use.ROWS_WALKED
    else:
        yield container, use


def _serves_as_keys(code: ParsedCode, target: ast.expr, loop: ast.AST) -> bool:
    names = {name.id for name in find(target, ast.Name)}
    own = {function.name for function in code.functions}
    keys = [each.slice for each in find(loop, ast.Subscript)]
    keys += (given for call in find(loop, ast.Call) if callee(call) in own for given in call.args)
    direct = isinstance(target, ast.Tuple) and any(code.key(key) in names for key in keys)
    return direct or any(code.key(k.value) in names for k in keys if isinstance(k, ast.Subscript))


def keys_at(code: ParsedCode, site: Site | None) -> list[str]:
    """Returns the variables that say where a site reads or writes: `i` for `a[i - 1]`."""
    match site:
        case ast.Subscript(_, ast.Slice(lower, upper)):
            keys = [key for key in (lower, upper) if key]
        case ast.Subscript(_, ast.Tuple(keys)) | ast.Compare(ast.Tuple(keys)):
            pass
        case ast.Subscript(_, key) | ast.Compare(key) | ast.Call(_, [key, *_]):
            keys = [key]
        case _:
            keys = []
    return [code.key(key) for key, _ in map(offset, keys) if _is_variable(key)]


def loop_variables(code: ParsedCode) -> dict[str, list[ast.For]]:
    """Returns the variables that mean nothing outside their loops, with those loops."""
    loops = defaultdict(list)
    for loop in code.every(ast.For):
        for name in names_in(loop.target):
            loops[name].append(loop)
    outside = {
        node.id
        for node in code.every(ast.Name)
        if not any(code.within(node, loop) for loop in loops.get(node.id, ()))
    }
    return {name: own for name, own in loops.items() if name not in outside}


def loop_items(code: ParsedCode) -> set[str]:
    """Returns the variables that take a sequence's items in turn, and so are no positions."""
    loops = (loop for loop in code.every(ast.For) if "range" not in code.key(loop.iter))
    return {
        name for loop in loops for name in names_in(getattr(loop.target, "elts", [loop.target])[-1])
    }


def counters(code: ParsedCode) -> Iterator[tuple[str, str]]:
    """Yields each variable that counts through a sequence, with the sequence's variable."""
    for loop in code.every(ast.For):
        match loop.target, loop.iter:
            case ast.Tuple([counter, _]), ast.Call(ast.Name("enumerate"), [items]):
                match items:  # there may be a sentinel at its end
                    case ast.List([ast.Starred(start), *_]) | ast.BinOp(start, ast.Add()):
                        items = start
                yield code.key(counter), code.key(items)
            case counter, ast.Call(ast.Name("range"), [ast.Call(ast.Name("len"), [items])]):
                yield code.key(counter), code.key(items)


def trailing(code: ParsedCode) -> Iterator[tuple[str, str]]:
    """Yields `i` and `k` for each `i - k` or `i - len(k)`, which may be a window's far end."""
    for node in code.every(ast.BinOp):
        match node:
            case ast.BinOp(end, ast.Sub(), ast.Call(ast.Name("len"), [width]) | width):
                yield code.key(end), code.key(width)


def midpoints(code: ParsedCode) -> list[tuple[str, str, str]]:
    """Returns the variables of each binary search: its two ends, and the middle."""
    pairs = (pair for statement in code.every(ast.stmt) for pair in assignments(statement))
    found = ((*_midpoint_of(value), target) for target, value in pairs if _midpoint_of(value))
    return [(code.key(low), code.key(high), code.key(middle)) for low, high, middle in found]


def companions(code: ParsedCode) -> set[tuple[str, str]]:
    """Returns pairs of variables of which the second is a position if the first is."""
    pairs = {(a, b) for pair in bounds(code) for a, b in (pair, pair[::-1])}
    for statement in code.every(ast.stmt):
        for target, value in assignments(statement):
            names = [code.key(each) for each in (_midpoint_of(value) or [offset(value)[0]])]
            pairs |= {
                p for name in names for p in ((code.key(target), name), (name, code.key(target)))
            }
    return pairs


def bounds(code: ParsedCode) -> list[tuple[str, str]]:
    """Returns the pairs of variables that may be the two ends of a range, the lower first."""
    found: list[list[ast.expr]] = []
    for node in code.every(ast.expr):
        match node:
            case ast.Compare(left, [operator], [right]) if isinstance(operator, _ORDERINGS):
                found.append(
                    [left, right] if isinstance(operator, _ORDERINGS[:2]) else [right, left]
                )
            case ast.Slice(ast.expr() as lower, ast.expr() as upper):
                found.append([lower, upper])
            case ast.BinOp(left, ast.Sub(), right):
                if not any(isinstance(outer, ast.Subscript) for outer in code.ancestors(node)):
                    found.append([right, left])
            case _ if ends := _midpoint_of(node):
                found.insert(0, ends)
    ends_of = ([offset(end)[0] for end in pair] for pair in found)
    named = ((code.key(a), code.key(b)) for a, b in ends_of if _is_variable(a) and _is_variable(b))
    return list(dict.fromkeys(named))


def _midpoint_of(node: ast.expr) -> list[ast.expr]:
    match node:
        case ast.BinOp(ast.BinOp() as total, ast.FloorDiv() | ast.RShift(), ast.Constant()):
            match offset(total)[0]:
                case ast.BinOp(low, ast.Add(), high):
                    return [low, high]
        case ast.BinOp(low, ast.Add(), ast.BinOp(ast.BinOp(high, ast.Sub()), ast.FloorDiv())):
            return [low, high]
    return []


def _is_variable(node: ast.expr) -> bool:
    return isinstance(node, ast.Name | ast.Attribute)
