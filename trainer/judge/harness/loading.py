"""Loads Python as learners write it: without its imports, pasted from notes, or with no class."""

from __future__ import annotations

import builtins
import opcode
import sys

from trainer.judge.harness import nodes
from trainer.judge.harness.wire import SOLUTION_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import CodeType
    from typing import Any

IMPLIED_MODULES = (
    *("collections", "itertools", "functools", "heapq", "bisect", "math", "typing", "operator"),
    *("string", "random", "copy", "re", "statistics", "json", "io", "datetime", "sortedcontainers"),
)
"""Usable without an import, as is every public name in them that hides no built-in."""
_FROM_SYS = ("maxsize", "setrecursionlimit", "getrecursionlimit", "stdin", "stdout")
_LAZY_ANNOTATIONS = 0x1000000
_PASTED = {
    **dict.fromkeys((0xA0, 0x202F, 0x3000, *range(0x2000, 0x200B)), " "),
    **dict.fromkeys((0xFEFF, 0x200B), ""),
}
_Module: Any = type(sys)


class NotFound(Exception):
    """The class or the function that the problem asks for is not there."""


class _CallableModule(_Module):  # type: ignore[misc]
    """`bisect`, `copy` and `random` are each a module and a function; learners mean either."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return getattr(self, self.__name__)(*args, **kwargs)


def tidy(text: str) -> str:
    """Undoes what pasting does to code. Every line keeps its number."""
    lines = text.translate(_PASTED).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    first = next((line for line in lines if line.strip()[:1] not in ("", "#")), "")
    indent = first[: len(first) - len(first.lstrip())]
    return "\n".join(line.removeprefix(indent) for line in lines)


def compile_solution(text: str) -> CodeType:
    code: CodeType = compile(text, SOLUTION_FILE, "exec", _LAZY_ANNOTATIONS, dont_inherit=True)
    return code


def execute(code: CodeType, supplied: dict[str, Any]) -> dict[str, Any]:
    module = sys.modules["solution"] = _Module("solution")
    namespace: dict[str, Any] = vars(module)
    namespace.update(ListNode=nodes.ListNode, TreeNode=nodes.TreeNode, **supplied)
    namespace.update(exit=sys.exit, quit=sys.exit, __file__="solution.py")
    in_functions = set(_names(code, "LOAD_GLOBAL")) - set(_names(code, "STORE_GLOBAL"))
    at_top = set(_names(code, "LOAD_NAME")) - set(_names(code, "STORE_NAME"))
    _imply(namespace, (in_functions | at_top) - set(_names(code, "STORE_NAME", nested=False)))
    exec(code, namespace)
    _imply(namespace, in_functions)  # bound only in a main block, which did not run
    return namespace


def find_class(namespace: dict[str, Any], name: str, methods: list[str]) -> tuple[Any, list[str]]:
    """The class to make an instance of, and its own spelling of each method."""
    owner = namespace.get(name)
    if name in ("Solution", "Codec") and not _spelling(dir(owner), methods[0]):
        functions = {
            key: value if value.__code__.co_varnames[:1] == ("self",) else staticmethod(value)
            for key, value in namespace.items()
            if getattr(value, "__module__", "") == "solution" and hasattr(value, "__code__")
        }
        if bare := _spelling(list(namespace), methods[0]):
            owner = type(name, (), {bare: staticmethod(namespace[bare]), **functions})
        elif name == "Codec" and owner is None:
            owner = namespace.get("Solution")
    if not isinstance(owner, type):
        raise NotFound(f"There is no class {name} with a method {methods[0]}.")
    spelled = [_spelling(dir(owner), method) for method in methods]
    if "" in spelled:
        raise NotFound(f"The class {name} has no method {methods[spelled.index('')]}.")
    return owner, spelled


def _spelling(names: list[str], wanted: str) -> str:
    if wanted in names:
        return wanted
    plain = wanted.replace("_", "").lower()
    return next((n for n in names if n[0] != "_" and n.replace("_", "").lower() == plain), "")


def _names(code: CodeType, operation: str, nested: bool = True) -> Iterator[str]:
    """Reads the bytecode by hand: importing `dis` would add a tenth to the child's start."""
    wanted, shift, extended = opcode.opmap[operation], operation == "LOAD_GLOBAL", 0
    for op, argument in zip(code.co_code[::2], code.co_code[1::2]):
        if op == wanted:
            yield code.co_names[(extended | argument) >> shift]
        extended = (extended | argument) << 8 if op == opcode.EXTENDED_ARG else 0
    for constant in code.co_consts if nested else ():
        if isinstance(constant, type(code)):
            yield from _names(constant, operation)


def _imply(namespace: dict[str, Any], names: set[str]) -> None:
    for name in sorted(names - namespace.keys() - vars(builtins).keys()):
        if name in (*IMPLIED_MODULES, "sys"):
            module = namespace[name] = __import__(name)
            if hasattr(module, name):
                module.__class__ = _CallableModule
        elif name in _FROM_SYS:
            namespace[name] = getattr(sys, name)
        elif name[0] != "_":
            for module in map(__import__, IMPLIED_MODULES):
                if name in getattr(module, "__all__", vars(module)):
                    namespace[name] = getattr(module, name)
                    break
