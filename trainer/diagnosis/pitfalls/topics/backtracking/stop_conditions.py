"""Guesses the states in which a recursion should stop, from its own variables."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from trainer.diagnosis.pitfalls.common.variables import changed_in
from trainer.syntax.nodes import callee, find, offset
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import (
    Recursion,
    assigned_locally,
    collectors,
    path_variable,
)
from trainer.syntax.value_types import ValueType, type_of_name


class StopConditions(NamedTuple):
    """StopConditions holds the guessed tests for a recursion's base cases, as Python text."""

    reached: list[str]
    """Tests for having arrived."""
    overshot: list[str]
    """Tests for having gone too far."""


def answer_names(code: ParsedCode, recursion: Recursion) -> list[str]:
    """Returns the visible variables that a caller returns, and the recursion does not change."""
    function = recursion.function
    changed = changed_in(code, function)
    callers = {code.function_of(call) for call in recursion.starts} - {function}
    outer = (s for s in code.every(ast.Return) if code.function_of(s) in callers)
    returned = {code.key(node) for statement in outer for node in find(statement, ast.expr)}
    for call in recursion.starts:
        passed = ((name, recursion.argument(call, name)) for name in recursion.parameters)
        returned |= {name for name, given in passed if given and code.key(given) in returned}
    return [name for name in code.visible(function) if name in returned - changed]


def stop_conditions(code: ParsedCode, recursion: Recursion) -> StopConditions:
    function = recursion.function
    moving = list(filter(recursion.changes, recursion.parameters))
    own = assigned_locally(code, function)
    counters = (code.key(step.target) for step in code.own(function, ast.AugAssign))
    answers = collectors(code, recursion) - set(recursion.parameters)
    known = set(code.visible(function)) - own - set(moving) - answers
    moving += [name for name in dict.fromkeys(counters) if name in known]
    fixed = [name for name in code.visible(function) if name not in (*moving, *own)]
    path = path_variable(code, recursion)
    outputs = {*answer_names(code, recursion)} - {*code.parameters(function)}
    outputs = {name for name in outputs if "[]" in map(code.key, code.values_of(name))}
    inputs = [name for name in fixed if name not in outputs]
    sizes = [f"len({n})" for n in inputs if type_of_name(code, n) is ValueType.CONTAINER]
    numbers = [n for n in inputs if type_of_name(code, n) in (ValueType.NUMBER, ValueType.UNKNOWN)]
    sizes += [f"len({n})" for n in inputs if type_of_name(code, n) is ValueType.UNKNOWN]
    ranges = (
        call.args[-1] for call in code.every(ast.Call) if callee(call) == "range" and call.args
    )
    constants = [code.key(end) for end in ranges if isinstance(end, ast.Constant)]
    limits = list(dict.fromkeys([*sizes[:6], *numbers[:6], *constants[:2]]))
    reached, overshot = [], []
    for name in moving:
        steps = set(_steps(recursion, name))
        others = [other for other in moving if other != name]
        if name == path or type_of_name(code, name) in (ValueType.CONTAINER, ValueType.NODE):
            reached += [f"not {name}", f"len({name}) == 1"] * (name != path)
            continue
        if steps != {1}:
            reached += [f"{name} == 0", f"{name} <= 1", f"{name} is None"]
            overshot += [f"{name} < 0", f"{name} <= 0"]
        if steps != {-1}:
            reached += [f"{name} == {limit}" for limit in limits]
            reached += [f"{name} == {size} - 1" for size in sizes[:4]]
            for limit in limits:
                signs = (">=", ">") if limit in sizes else (">", ">=")
                overshot += [f"{name} {sign} {limit}" for sign in signs]
            overshot += [f"{name} > {other}" for other in others]
    changed = changed_in(code, function)
    reached += [f"not {name}" for name in fixed if name in changed]
    if path:
        reached += [f"len({path}) == {limit}" for limit in limits if limit != f"len({path})"]
        reached += [
            f"{each} == {n}" for n in numbers[:3] for each in (f"len({path}) / 2", f"sum({path})")
        ]
        overshot += [f"{each}({path}) > {n}" for n in numbers[:4] for each in ("len", "sum")]
    return StopConditions(reached, overshot)


def _steps(recursion: Recursion, name: str) -> Iterator[int]:
    """Yields for each call 1 if it passes on more, -1 if less, and 0 if there is no telling."""
    for given in recursion.arguments(name):
        match given:
            case ast.Name(same) if same == name:
                continue
            case ast.BinOp(ast.Name(), ast.Sub()):
                yield -1
            case ast.BinOp(_, ast.Add()) if offset(given)[1]:
                yield 1
            case _:
                yield 0
