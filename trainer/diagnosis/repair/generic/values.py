"""Makes the edits that put another value, name or call in an expression's place."""

import ast
import builtins
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import product

from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.nodes import callee, names_in, offset
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import replace_node
from trainer.syntax.value_types import LINKS, ValueType, type_of, type_of_name

Replacement = tuple[EditKind, int, str]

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
_INFINITIES = ('float("inf")', 'float("-inf")')
_EMPTY = ("[]", "[[]]", '[""]', "[0]", "{}", "set()", '""', "None", "0")
_MOST_FROM_ELSEWHERE = 12


def edits(code: ParsedCode, node: ast.AST) -> Iterator[Edit]:
    if not isinstance(node, ast.expr) or isinstance(node, ast.Starred):
        return
    parent = code.parent[node]
    if isinstance(node, ast.Attribute):
        end = code.span(node)[1]
        for new in _confused_with(code, node):
            yield slip(EditKind.ATTRIBUTE, 1, node, new, Splice(end - len(node.attr), end, new))
    if isinstance(node, ast.Slice):
        options = _slices(code, node)
    elif getattr(parent, "func", None) is node:
        options = _functions(code, node)
    elif isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
        options = _variables(code, node, 3)
    elif isinstance(parent, ast.Expr):
        options = _calls(code, node)
    elif isinstance(parent, ast.UnaryOp) and isinstance(node, ast.Constant):
        return
    else:
        options = _values(code, node)
    for kind, cost, new in options:
        if new != code.show(node):
            yield slip(kind, cost, node, new, replace_node(code, node, new))


def _values(code: ParsedCode, node: ast.expr) -> Iterator[Replacement]:
    if is_literal(node):
        yield from _constants(code, node)
    else:
        yield from _variables(code, node, 2)
        yield from _wrappings(code, node)
        yield from _calls(code, node)
    yield from _from_elsewhere(code, node)
    match node:
        case ast.Subscript(owner, ast.Slice()) | ast.Attribute(owner):
            if code.key(owner) != "self":
                yield EditKind.UNWRAP, 2, code.show(owner)
        case ast.Subscript(owner, index):
            yield EditKind.UNWRAP, 2, code.show(index)
            yield EditKind.UNWRAP, 3, code.show(owner)
            alike = (n for n in code.every(ast.Subscript) if code.key(n.value) == code.key(owner))
            yield from ((EditKind.VARIABLE, 3, code.show(other)) for other in alike)
            if isinstance(owner, ast.Subscript) and not isinstance(owner.slice, ast.Slice):
                for down, right in product((1, -1), repeat=2):
                    cell = f"[{code.shifted(owner.slice, down)}][{code.shifted(index, right)}]"
                    yield EditKind.OFF_BY_ONE, 2, code.operand(owner.value) + cell
            yield EditKind.WRAP, 3, f"{code.operand(owner)}.get({code.show(index)}, 0)"
            yield EditKind.WRAP, 4, f"{code.operand(owner)}.get({code.show(index)}, [])"
        case ast.BinOp(ast.List([row]), ast.Mult(), times) if not isinstance(row, ast.Constant):
            yield EditKind.ALIASING, 1, f"[{code.show(row)} for _ in range({code.show(times)})]"
        case ast.BinOp(left, ast.FloorDiv(), right):
            quotient = f"{code.operand(left, ast.Div)} / {code.operand(right)}"
            yield EditKind.WRAP, 3, f"int({quotient})"
            yield EditKind.WRAP, 2, f"{code.show(node)} * {code.operand(right)}"  # a block's start
            yield EditKind.WRAP, 3, f"math.ceil({quotient})"
        case ast.List([item]):
            yield EditKind.UNWRAP, 3, code.show(item)
        case ast.List(items) | ast.Tuple(items) if 1 < len(items) <= 8:
            inside = ", ".join(map(code.show, items))
            yield EditKind.WRAP, 4, f"({inside})" if isinstance(node, ast.List) else f"[{inside}]"
            for dropped in items:
                kept = ", ".join(code.show(item) for item in items if item is not dropped)
                yield (
                    EditKind.UNWRAP,
                    4,
                    f"[{kept}]" if isinstance(node, ast.List) else f"({kept},)",
                )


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


def _constants(code: ParsedCode, node: ast.expr) -> Iterator[Replacement]:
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


def _variables(code: ParsedCode, node: ast.expr, cost: int) -> Iterator[Replacement]:
    key, visible = code.key(node), code.visible(node)
    if key == "self" or not (isinstance(node, ast.Name) or key.startswith("self.")):
        return
    if not isinstance(node, ast.Name | ast.Attribute) or key.count(".") > 1:
        return
    value_type = type_of(code, node)
    if key not in visible:
        yield from ((EditKind.VARIABLE, 1, name) for name in get_close_matches(key, visible, 2))
    yield EditKind.SCOPE, 1 if key not in visible else 4, f"self.{key}".removeprefix("self.self.")
    for name in visible:
        other = type_of_name(code, name)
        if value_type is other or ValueType.UNKNOWN in (value_type, other):
            yield EditKind.VARIABLE, cost + (value_type is not other), name
        elif (value_type, other) == (ValueType.NUMBER, ValueType.CONTAINER) and cost < 3:
            yield EditKind.VARIABLE, 4, f"len({name})"
        if (
            other is ValueType.CONTAINER
            and value_type in (ValueType.NUMBER, ValueType.UNKNOWN)
            and cost < 3
        ):
            yield EditKind.VARIABLE, 3 if f"{name}[{key}]" in code.text else 4, f"{name}[{key}]"


def _wrappings(code: ParsedCode, node: ast.expr) -> Iterator[Replacement]:
    parent, value_type = code.parent[node], type_of(code, node)
    text, tight = code.show(node), code.operand(node)
    if text == "self" or isinstance(node, ast.Lambda | ast.GeneratorExp | ast.BoolOp):
        return
    is_owner = isinstance(parent, ast.Attribute | ast.Subscript) and parent.value is node
    is_result = isinstance(parent, ast.Return | ast.Assign | ast.AugAssign)
    if value_type in (ValueType.NODE, ValueType.UNKNOWN):
        for field in (*LINKS, "val"):
            if f".{field}" in code.text or (field == "val" and value_type is ValueType.NODE):
                yield EditKind.WRAP, 2 if value_type is ValueType.NODE else 4, f"{tight}.{field}"
    if is_owner or value_type in (ValueType.NODE, ValueType.BOOLEAN) or code.is_condition(node):
        if value_type is ValueType.BOOLEAN and is_result:
            yield EditKind.CONDITION, 3, f"not {text}"
        return
    if value_type is not ValueType.CONTAINER:
        inside_sum = isinstance(parent, ast.BinOp) and offset(parent)[0] is node
        for by in () if inside_sum else (1, -1):
            yield (
                EditKind.OFF_BY_ONE,
                1 if value_type is ValueType.NUMBER else 2,
                code.shifted(node, by),
            )
        difference = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub)
        yield EditKind.WRAP, 2 if difference else 3, f"abs({text})"
        yield EditKind.WRAP, 3 if is_result or isinstance(node, ast.Call) else 4, f"max({text}, 0)"
        yield from (
            (EditKind.WRAP, 4, new) for new in (f"-{tight}", f"str({text})", f"int({text})")
        )
        yield EditKind.WRAP, 4, f"[{text}]"
        if is_result or isinstance(parent, ast.Call):
            for name in code.visible(node):
                if type_of_name(code, name) is ValueType.NUMBER and value_type is ValueType.NUMBER:
                    yield from ((EditKind.WRAP, 5, f"{tight} {sign} {name}") for sign in "+-")
    if value_type is not ValueType.NUMBER:
        cost = 3 if value_type is ValueType.CONTAINER else 4
        for call in ("sorted", "list", "len"):
            yield EditKind.WRAP, cost, f"{call}({text})"
        for call in ("tuple", "set", '"".join', '" ".join', "sum", "max"):
            yield EditKind.WRAP, cost + 1, f"{call}({text})"
        for ending in ("[:]", "[::-1]"):
            yield EditKind.WRAP, cost, f"{tight}{ending}"
        for ending in ("[0]", "[-1]", "[1:]", "[:-1]", ".lower()", ".strip()", ".items()"):
            yield EditKind.WRAP, cost + 1, f"{tight}{ending}"
        if isinstance(parent, ast.For):
            yield from ((EditKind.WRAP, 3, f"{f}({text})") for f in ("enumerate", "range", "set"))
            yield EditKind.WRAP, 3, f"range(len({text}))"
        if isinstance(node, ast.Attribute):
            yield EditKind.WRAP, 3, f"{text}()"


def _calls(code: ParsedCode, node: ast.expr) -> Iterator[Replacement]:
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


def _slices(code: ParsedCode, node: ast.Slice) -> Iterator[Replacement]:
    low, high = (code.show(bound) if bound else "" for bound in (node.lower, node.upper))
    if node.step:
        return
    for new in (
        f"{low}:",
        f":{high}",
        f"{high}:{low}",
        f"{low or 1}:{high}",
        f"{low}:{high or -1}",
    ):
        yield EditKind.OFF_BY_ONE, 3, new
    if low and node.upper:
        yield EditKind.WRAP, 3, f"{low}:{low} + {code.operand(node.upper, ast.Add)}"
    for name in code.visible(node) if bool(low) != bool(high) else ():
        if type_of_name(code, name) is ValueType.NUMBER:
            yield EditKind.VARIABLE, 4, f"{low or name}:{high or name}"


def _functions(code: ParsedCode, node: ast.expr) -> Iterator[Replacement]:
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


def _confused_with(code: ParsedCode, node: ast.Attribute) -> list[str]:
    others = {attribute.attr for attribute in code.every(ast.Attribute)} - {node.attr}
    absent = {"prev", "random", "key"} - others
    misspelled = get_close_matches(node.attr, sorted({*others, "val", "next", "append"}), 1, 0.7)
    return [name for name in (*_mixed_up(node.attr), *misspelled) if name not in absent]


def _from_elsewhere(code: ParsedCode, node: ast.expr) -> Iterator[Replacement]:
    """Yields expressions of the same type that the code has elsewhere."""
    if isinstance(node, ast.Name | ast.Subscript | ast.BinOp | ast.Call | ast.Constant):
        value_type, known = type_of(code, node), {*code.visible(node), "self", "len"}
        fitting = (
            e
            for e, its_type, names in _short_expressions(code)
            if its_type is value_type and names <= known
        )
        yield from ((EditKind.VARIABLE, 5, e) for e, _ in zip(fitting, range(_MOST_FROM_ELSEWHERE)))


@lru_cache(maxsize=4)
def _short_expressions(code: ParsedCode) -> list[tuple[str, ValueType, set[str]]]:
    found = {
        code.key(node): (code.show(node), type_of(code, node), names_in(node))
        for node in code.every(ast.expr)
        if isinstance(node, ast.Subscript | ast.BinOp) or callee(node) == "len"
    }
    return [phrase for key, phrase in found.items() if len(key) <= 24]


@lru_cache(maxsize=8)
def _literals(code: ParsedCode, kind: type) -> list[str]:
    found = (n for n in code.every(ast.Constant) if type(n.value) is kind and len(code.key(n)) < 12)
    return list(dict.fromkeys(map(code.show, found)))[:8]
