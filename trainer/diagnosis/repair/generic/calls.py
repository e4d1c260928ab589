"""Lists what could stand in place of a call, its function, or a method or field."""

import ast
import builtins
from collections.abc import Iterator
from difflib import get_close_matches

from trainer.diagnosis.repair.generic.replacing import Replacement
from trainer.syntax.edits import EditKind
from trainer.syntax.nodes import callee
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.value_types import ValueType, type_of_name

_MIXED_UP = (
    *("left right", "min max", "any all", "append extend", "append add", "append appendleft"),
    *("pop popleft", "add remove", "add update", "remove discard", "pop remove", "next prev"),
    *("next random", "bisect_left bisect_right", "heappush heappop", "keys values items"),
    *("startswith endswith", "isalpha isalnum isdigit", "lower upper", "floor ceil", "sum len"),
    *("set list", "set Counter", "set sorted", "permutations combinations product"),
    *("find rfind", "nlargest nsmallest", "sort reverse", "sorted reversed", "val key", "int str"),
    *("combinations combinations_with_replacement", "copy deepcopy", "tuple frozenset"),
    "start end",
)
_PYTHON_2 = {"xrange": "range", "iteritems": "items", "itervalues": "values", "maxint": "maxsize"}


def other_calls(code: ParsedCode, node: ast.expr) -> Iterator[Replacement]:
    if isinstance(node, ast.Attribute) and isinstance(code.parent[node], ast.Expr):
        yield EditKind.WRAP, 1, f"{code.show(node)}()"
    if not isinstance(node, ast.Call):
        return
    name, function = callee(node), code.show(node.func)
    parts = [code.show(part) for part in node.args]
    owner = code.show(node.func.value) if isinstance(node.func, ast.Attribute) else ""
    if name == "range" and parts:
        yield from _ranges(code, node, parts)
    elif not isinstance(code.parent[node], ast.Expr):
        yield from (
            (EditKind.UNWRAP, 2, part) for part in (*parts[:3], owner) if part not in ("", "self")
        )
    if name == "pop":
        yield EditKind.ATTRIBUTE, 2, f"{function}({'' if parts else 0})"
        yield EditKind.ATTRIBUTE, 3, f"{owner}[-1]"
    if name == "remove":
        yield EditKind.ATTRIBUTE, 2, f"{owner}.pop()"
    if name in ("sort", "sorted"):
        ways = ("", "reverse=True", "key=lambda x: x[0]", "key=lambda x: x[1]")
        for way in ways:
            yield EditKind.DIRECTION, 3, f"{function}({', '.join(filter(None, [*parts, way]))})"
    for defined in (f for f in code.functions if f.name == name and not node.keywords):
        wanted = code.parameters(defined)
        for place, own in enumerate(wanted[: len(parts)]) if code.within(node, defined) else ():
            for new in (f"{own} + 1", f"{own} - 1"):
                stepped = [*parts[:place], new, *parts[place + 1 :]]
                yield EditKind.VARIABLE, 4, f"{function}({', '.join(stepped)})"
        for place in range(len(parts) + 1) if len(parts) < len(wanted) else ():
            added = [*parts[:place], wanted[place], *parts[place:]]
            yield EditKind.MISSING, 2, f"{function}({', '.join(added)})"
        for place in range(len(parts)) if len(parts) > len(wanted) else ():
            yield EditKind.UNWRAP, 2, f"{function}({', '.join(parts[:place] + parts[place + 1 :])})"


def _ranges(code: ParsedCode, node: ast.Call, parts: list[str]) -> Iterator[Replacement]:
    bounds = node.args
    if len(parts) == 1:
        yield EditKind.OFF_BY_ONE, 1, f"range(1, {parts[0]})"
        yield EditKind.OFF_BY_ONE, 2, f"range(1, {code.shifted(bounds[0], 1)})"
        yield EditKind.DIRECTION, 2, f"range({code.shifted(bounds[0], -1)}, -1, -1)"
        for name in code.visible(node):
            if type_of_name(code, name) in (ValueType.NUMBER, ValueType.UNKNOWN):
                yield EditKind.VARIABLE, 3, f"range({name}, {parts[0]})"
                yield EditKind.VARIABLE, 4, f"range({name} + 1, {parts[0]})"
        return
    low, high = (code.shifted(bound, -1) for bound in bounds[:2])
    if len(parts) == 2:
        yield EditKind.DIRECTION, 2, f"range({high}, {low}, -1)"
        yield EditKind.DIRECTION, 3, f"range({parts[0]}, {parts[1]}, -1)"
        yield EditKind.OFF_BY_ONE, 3, f"range({low}, {high})"
        yield EditKind.OFF_BY_ONE, 3, f"range({', '.join(code.shifted(b, 1) for b in bounds)})"
    elif parts[2] == "-1":
        yield (
            EditKind.DIRECTION,
            2,
            f"range({code.shifted(bounds[1], 1)}, {code.shifted(bounds[0], 1)})",
        )
    else:
        yield EditKind.UNWRAP, 2, f"range({parts[0]}, {parts[1]})"


def other_functions(code: ParsedCode, node: ast.expr) -> Iterator[Replacement]:
    defined = [function.name for function in code.functions if function.name[:2] != "__"]
    if isinstance(node, ast.Name):
        yield from ((EditKind.ATTRIBUTE, 1, new) for new in _mixed_up(node.id))
        if node.id in defined:
            yield EditKind.SCOPE, 3, f"self.{node.id}"
        if node.id in defined or not hasattr(builtins, node.id):
            yield from ((EditKind.ATTRIBUTE, 3, name) for name in defined)
    elif isinstance(node, ast.Attribute) and code.key(node.value) == "self":
        yield EditKind.SCOPE, 3, node.attr
        yield from ((EditKind.ATTRIBUTE, 3, f"self.{name}") for name in defined)


def _mixed_up(name: str) -> list[str]:
    if name in _PYTHON_2:
        return [_PYTHON_2[name]]
    groups = (group for group in map(str.split, _MIXED_UP) if name in group)
    return [other for group in groups for other in group if other != name]


def confused_with(code: ParsedCode, node: ast.Attribute) -> list[str]:
    others = {attribute.attr for attribute in code.every(ast.Attribute)} - {node.attr}
    absent = {"prev", "random", "key"} - others
    misspelled = get_close_matches(node.attr, sorted({*others, "val", "next", "append"}), 1, 0.7)
    return [name for name in (*_mixed_up(node.attr), *misspelled) if name not in absent]
