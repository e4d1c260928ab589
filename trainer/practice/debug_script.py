"""A script beside the working file that calls it on the examples, for the learner's debugger."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from trainer.catalog.notation import parse_input
from trainer.catalog.problem import Args, Problem
from trainer.catalog.signature import SCALARS, Kind, Parameter, Signature, Type
from trainer.errors import TrainerError
from trainer.practice import working_file

_HEAD = '''\
"""Calls your solution on the examples. Set a breakpoint in it, and debug this file."""

from pathlib import Path
from runpy import run_path

globals().update(run_path(str(Path(__file__).with_name({name!r}))))
'''


def write_debug_script(problem: Problem, solution: Path) -> None:
    """It needs only the standard library. It is a convenience, so a failure stops nothing."""
    path = solution.with_name(f"debug_{solution.name}")
    with suppress(TrainerError):
        if not path.exists() and (script := debug_script(problem, solution.name)):
            working_file.write(path, script)


def debug_script(problem: Problem, name: str) -> str | None:
    """None where an input is no plain expression: cycles, graphs, or a node of another input."""
    signature = problem.signature
    if any(
        t.element.name not in (*SCALARS, "ListNode", "TreeNode", "void") for t in signature.types
    ):
        return None
    inputs = (parse_input(signature, example.input) for example in problem.examples)
    return "\n".join(
        [_HEAD.format(name=name), *("\n".join(_calls(signature, a)) + "\n" for a in inputs)]
    )


def _calls(signature: Signature, args: Args) -> Iterator[str]:
    name, method = signature.class_name, signature.methods[0]
    if signature.kind is Kind.DESIGN:
        methods = {each.name: each.parameters for each in signature.methods}
        yield f"instance = {name}({_arguments(signature.constructor, args[1][0])})"
        for call, values in zip(args[0][1:], args[1][1:]):
            yield f"print(instance.{call}({_arguments(methods[call], values)}))"
        return
    call = f"{name}().{method.name}(*arguments)"
    yield f"arguments = [{_arguments(method.parameters, args)}]"
    if signature.kind is Kind.CODEC:
        yield f"print({name}().{signature.methods[1].name}({call}))"
    elif signature.in_place:
        yield f"{call}\nprint(arguments[0])"
    else:
        yield f"print({call})"


def _arguments(parameters: Sequence[Parameter], values: Sequence[Any]) -> str:
    return ", ".join(_expression(each.type, value) for each, value in zip(parameters, values))


def _expression(kind: Type, value: Any) -> str:
    if kind.item:
        return f"[{', '.join(_expression(kind.item, item) for item in value)}]"
    if kind.name == "ListNode":
        return "".join(f"ListNode({item}, " for item in value) + "None" + ")" * len(value)
    return _tree(value, 0) if kind.name == "TreeNode" else repr(value)


def _tree(level_order: Sequence[int | None], place: int) -> str:
    if place >= len(level_order) or level_order[place] is None:
        return "None"
    left = 1 + 2 * sum(value is not None for value in level_order[:place])
    children = f"{_tree(level_order, left)}, {_tree(level_order, left + 1)}"
    return f"TreeNode({level_order[place]}, {children})".replace(", None, None)", ")")
