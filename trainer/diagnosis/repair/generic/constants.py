"""Lists what could stand in place of a fixed value, such as `0`, `""` or `[]`."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from trainer.diagnosis.repair.generic.replacing import Replacement
from trainer.syntax.edits import EditKind
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.value_types import ValueType, type_of, type_of_name

_INFINITIES = ('float("inf")', 'float("-inf")')
_EMPTY = ("[]", "[[]]", '[""]', "[0]", "{}", "set()", '""', "None", "0")


def is_literal(node: ast.expr) -> bool:
    match node:
        case ast.Constant() | ast.UnaryOp(ast.USub(), ast.Constant()) | ast.List([]) | ast.Dict([]):
            return True
        case ast.List([item]):
            return is_literal(item)
    return isinstance(node, ast.Call | ast.UnaryOp | ast.Name | ast.Attribute) and (
        ast.unparse(node).lstrip("-").removeprefix("math.")
        in ("set()", "inf", "float('inf')", "float('-inf')")
    )


def other_constants(code: ParsedCode, node: ast.expr) -> Iterator[Replacement]:
    key, parent = code.key(node), code.parent[node]
    starts = isinstance(parent, ast.Assign | ast.AnnAssign | ast.Return | ast.List | ast.Tuple)
    value = getattr(node, "value", ...)
    if key.lstrip("-").isdigit():
        number = int(key)
        for new in (number + 1, number - 1):
            yield EditKind.OFF_BY_ONE, 1, str(new)
        for other in (0, 1, -1, -number):
            yield EditKind.CONSTANT, 2, str(other)
        for text in (*_INFINITIES, "None", "False", "[]") if starts else ():
            yield EditKind.CONSTANT, 2 if "inf" in text else 4, text
        yield EditKind.CONSTANT, 4, f'"{number}"'
        nodes = (
            n for n in code.visible(node) if starts and type_of_name(code, n) is ValueType.NODE
        )
        yield from ((EditKind.CONSTANT, 3, f"{name}.val") for name in nodes)
        yield from ((EditKind.CONSTANT, 4, other) for other in _literals(code, int))
    elif isinstance(value, bool):
        yield EditKind.CONSTANT, 1, str(not value)
    elif isinstance(value, str):
        yield from ((EditKind.CONSTANT, 2, other) for other in _literals(code, str))
        yield from ((EditKind.CONSTANT, 3, other) for other in ('""', '" "', '"."', '"#"'))
        if value.isdigit():
            yield EditKind.CONSTANT, 2, str(int(value))
        yield from ((EditKind.CONSTANT, 2, f'"{full}"') for full in _completions(value))
    elif "inf" in key:
        yield from ((EditKind.CONSTANT, 2, other) for other in (*_INFINITIES, "0", "-1"))
    else:
        yield from ((EditKind.CONSTANT, 3, other) for other in (*_EMPTY, "True", "False"))
        if key == "{}":
            yield from ((EditKind.CONSTANT, 3, f"defaultdict({kind})") for kind in ("int", "list"))
    value_type = type_of(code, node)
    for name in code.visible(node) if value_type is not ValueType.BOOLEAN else ():
        other_type = type_of_name(code, name)
        if value_type is other_type or ValueType.UNKNOWN in (value_type, other_type):
            yield EditKind.VARIABLE, 3 if value_type is other_type else 4, name
        elif value_type is ValueType.NUMBER and other_type is ValueType.CONTAINER:
            yield EditKind.VARIABLE, 4, f"len({name})"
            if starts:
                yield EditKind.CONSTANT, 3, f"{name}[0]"


def _completions(text: str) -> Iterator[str]:
    """Yields a run of letters or digits without its gaps, and one longer or shorter."""
    if len(text) > 1 and text.isascii() and text.isalnum():
        low, high = ord(min(text)), ord(max(text))
        for first, last in ((0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)):
            if (run := "".join(map(chr, range(low + first, high + last + 1)))).isalnum():
                yield run


@lru_cache(maxsize=8)
def _literals(code: ParsedCode, kind: type) -> list[str]:
    found = (n for n in code.every(ast.Constant) if type(n.value) is kind and len(code.key(n)) < 12)
    return list(dict.fromkeys(map(code.show, found)))[:8]
