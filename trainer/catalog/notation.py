"""This module reads and writes values in LeetCode's notation: `nums = [1,2], target = 3`."""

import ast
import json
import math
import re
from collections.abc import Sequence
from typing import Any

from trainer.catalog.problem import Args
from trainer.catalog.signature import Parameter, Signature, SignatureKind, Type
from trainer.errors import InputError
from trainer.text import shortened

MAX_INPUT_CHARS = 2_000_000
_WORDS = {"true": True, "false": False, "null": None}
_TOKEN = re.compile(r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|([\[(])|([\])])|([,\n])""")
_NAMED = re.compile(r"(\w+)\s*=\s*(.*)", re.DOTALL)
_BITS = re.compile("[01]{32}")  # how the sites write the input of a problem about bits
_QUAD_NODES = (None, [0, 0], [0, 1], [1, 0], [1, 1])
_PASTED = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "\xa0": " ", "−": "-"})
_ESCAPED = {code: f"\\u{code:04x}" for code in _PASTED}
"""What is read as a pasted stand-in is shown escaped, so that it can be typed back."""


def format_value(value: Any, limit: int | None = None) -> str:
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False).translate(_ESCAPED)
    return text if limit is None else shortened(text, limit)


def format_input(signature: Signature, args: Args, limit: int | None = None) -> str:
    """Writes an input with one value a line, which `parse_input` reads back."""
    pairs = zip(signature.input_names, args)
    return "\n".join(f"{name} = {format_value(value, limit)}" for name, value in pairs)


def parse_value(text: str) -> Any:
    """Parses a value that is written in JSON, or as Python spells it."""
    if _BITS.fullmatch(text.strip()):
        return int(text, 2)
    try:
        return _literal(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise InputError(
            f'Cannot read {text.strip()[:60]!r}. Write values like 3, true, "abc" or [1,null,2].'
        ) from None


def parse_input(signature: Signature, text: str) -> Args:
    """Reads values with or without names, separated by commas or line breaks, from either site."""
    if len(text) > MAX_INPUT_CHARS:
        raise InputError(f"That input is past the limit of {MAX_INPUT_CHARS:,} characters.")
    text = re.sub(r"(?i)^\s*input:?\s", "", text.translate(_PASTED))
    parts = _split(re.sub(r"(?m)^(\s*\w+\s*=)\s*\n", r"\1", text))
    design = signature.kind is SignatureKind.DESIGN
    args = design and len(parts) == 1 and _from_one_list(signature, parts[0])
    args = args or _from_parts(signature, parts)
    if design and type(args[0]) is list and args[0] and _is_class(signature, args[0][0]):
        args[0][0] = signature.class_name
    if fault := type_fault(signature, args):
        raise InputError(f"That input does not fit the signature: {fault}.")
    return args


def _from_parts(signature: Signature, parts: list[str]) -> Args:
    names = signature.input_names
    if len(parts) != len(names):
        raise InputError(f"Give one value for each of: {', '.join(names)}. Found {len(parts)}.")
    values: dict[str, Any] = {}
    for position, part in zip(names, parts):
        named = _NAMED.fullmatch(part)
        name = named[1] if named else position
        if name in values:
            raise InputError(f"{name} is given twice. The names: {', '.join(names)}.")
        values[name] = parse_value(named[2] if named else part)
    for name in [name for name in values if name not in names]:
        free = [ours for ours in names if ours not in values]
        values[_meant_by(name, values[name], free, signature)] = values[name]
    return [values[name] for name in names]


def _meant_by(name: str, value: Any, free: list[str], signature: Signature) -> str:
    """Finds the parameter that another site calls `name`, by its type or by the digit in `l2`.

    A value's place proves nothing, since named values may come in any order.
    """
    if len(free) == 1 or signature.kind is SignatureKind.DESIGN:  # calls cannot pass for arguments
        return free[0]
    kinds = {parameter.name: parameter.type for parameter in signature.methods[0].parameters}
    fitting = [ours for ours in free if fits(kinds[ours], value)]
    if len(fitting) > 1 and name[-1].isdigit():
        fitting = [ours for ours in fitting if ours[-1] == name[-1]]
    if len(fitting) != 1:
        raise InputError(f"Cannot tell what {name} is. The names: {', '.join(kinds)}.")
    return fitting[0]


def _from_one_list(signature: Signature, text: str) -> Args | None:
    """Reads NeetCode's way to write calls: `["MinStack", "push", 1, "top"]`."""
    items = parse_value(text) if text.startswith("[") else None
    if type(items) is not list or not items or not _is_class(signature, items[0]):
        return None
    calls, arguments = [], []
    waiting = [*reversed(items[1:]), signature.class_name]
    while waiting:
        calls.append(waiting.pop())
        parameters = signature.parameters_of(calls[-1])
        given = waiting.pop() if waiting and (parameters or waiting[-1] in ([], None)) else []
        if parameters and type(given) is not list:
            quoted = type(given) is str and parameters[0].type.name == "int"
            given = [parse_value(str(given)) if quoted else given]
        arguments.append(given or [])
    return [calls, arguments]


def _is_class(signature: Signature, name: Any) -> bool:
    return any(form.class_name == name for form in signature.forms)


def type_fault(signature: Signature, args: Args) -> str | None:
    """Returns why the input does not fit the signature's types, if it does not."""
    if signature.kind is not SignatureKind.DESIGN:
        return _mismatch(signature.methods[0].parameters, args)
    if len(args) != 2 or not all(type(part) is list for part in args):
        return "a list of calls and a list of their arguments are needed"
    calls, arguments = args
    if len(calls) != len(arguments):
        return "each call needs one list of arguments"
    if calls[:1] != [signature.class_name] or signature.class_name in calls[1:]:
        return f"the first call, and no other, is {signature.class_name}"
    for call, given in zip(calls, arguments):
        parameters = signature.parameters_of(call)
        if parameters is None:
            return f"{format_value(call, 40)} is not a method of {signature.class_name}"
        if fault := _mismatch(parameters, given):
            return f"in {call}, {fault}"
    return None


def fits(kind: Type, value: Any) -> bool:
    if kind.item:
        if kind.item.name == "int":
            return _integers(value)
        return type(value) is list and all(fits(kind.item, item) for item in value)
    match kind.name:
        case "int" | "node" | "cycle" | "api":
            return _integers([value])
        case "long":
            return type(value) is int and -(2**63) <= value < 2**63
        case "double":
            return type(value) in (int, float) and abs(value) < math.inf
        case "bool":
            return type(value) is bool
        case "char" | "string":
            return type(value) is str and (kind.name == "string" or len(value) == 1)
        case "ListNode":
            return _integers(value)
        case "TreeNode":
            return type(value) is list and _is_tree(value)
        case "GraphNode":
            return type(value) is list and all(
                _integers(row) and all(1 <= other <= len(value) for other in row) for row in value
            )
        case "QuadNode":
            return type(value) is list and all(node in _QUAD_NODES for node in value)
        case "RandomNode":
            return type(value) is list and all(
                type(pair) is list
                and len(pair) == 2
                and _integers([pair[0]])
                and (pair[1] is None or (type(pair[1]) is int and 0 <= pair[1] < len(value)))
                for pair in value
            )
    return value is None


def _mismatch(parameters: Sequence[Parameter], args: Any) -> str | None:
    if type(args) is not list or len(args) != len(parameters):
        return f"the values needed are ({', '.join(p.name for p in parameters)})"
    by_name = {parameter.name: value for parameter, value in zip(parameters, args)}
    for parameter, value in zip(parameters, args):
        kind = parameter.type
        if not fits(kind, value):
            wanted = "int[]" if kind.name == "api" and kind.item else kind
            return f"{parameter.name} must be {wanted}, not {repr(value)[:40]}"
        if kind.name == "node" and by_name[kind.refers_to].count(value) != 1:
            return f"{parameter.name} must be the value of exactly one node of {kind.refers_to}"
        if kind.name == "cycle" and not -1 <= value < len(by_name[kind.refers_to]):
            return f"{parameter.name} must be -1 or an index of {kind.refers_to}"
    return None


def _integers(value: Any) -> bool:
    if type(value) is not list or set(map(type, value)) - {int}:
        return False
    return not value or (min(value) >= -(2**31) and max(value) < 2**31)


def _is_tree(values: list[Any]) -> bool:
    open_places = 1
    for value in values:
        if value is not None and open_places <= 0:
            return False
        open_places += -1 if value is None else 1
    return values[:1] != [None] and _integers([value for value in values if value is not None])


def _split(text: str) -> list[str]:
    parts, start, depth = [], 0, 0
    for token in _TOKEN.finditer(text):
        depth += bool(token[2]) - bool(token[3])
        if token[4] and depth == 0:
            parts.append(text[start : token.start()])
            start = token.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def _literal(node: ast.expr) -> Any:
    match node:
        case ast.List(items) | ast.Tuple(items):
            return [_literal(item) for item in items]
        case ast.Name(word) if word.lower() in _WORDS:
            return _WORDS[word.lower()]
    return ast.literal_eval(node)
