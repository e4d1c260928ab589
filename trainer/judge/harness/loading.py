"""This module loads Python as learners write it: with no imports or no class, or pasted."""

from __future__ import annotations

import builtins
import sys

# `symtable` only wraps this, and its own imports would add up to a fifth to the child's start.
from _symtable import (  # type: ignore[import-not-found]
    GLOBAL_EXPLICIT,
    GLOBAL_IMPLICIT,
    LOCAL,
    SCOPE_MASK,
    SCOPE_OFF,
    symtable,
)

from trainer.judge.harness import backports, nodes
from trainer.judge.harness.wire import SOLUTION_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any

IMPLIED_MODULES = (
    *("sys", "collections", "itertools", "functools", "heapq", "bisect", "math", "typing"),
    *("operator", "string", "random", "copy", "re", "statistics", "json", "io", "datetime"),
    "sortedcontainers",
)
"""Usable without an import, as are the names that they export."""
MODULES_USABLE_BY_NAME = (*IMPLIED_MODULES, "os")
_NEVER_IMPLIED = ("path", "prefix")
"""Where one of these is undefined, the learner forgot a variable and did not mean `sys`."""
_LAZY_ANNOTATIONS = 0x1000000
_PASTED = {
    **dict.fromkeys((0xA0, 0x202F, 0x3000, *range(0x2000, 0x200B)), " "),
    **dict.fromkeys((0xFEFF, 0x200B), ""),
}
_Module: Any = type(sys)


class SolutionNotFound(Exception):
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


class PythonSolution:
    """This is a solution that has been compiled, and can be executed many times."""

    def __init__(self, text: str, filename: str) -> None:
        self.text = text
        self.code = compile(text, filename, "exec", _LAZY_ANNOTATIONS, dont_inherit=True)
        self.names = _names(self.code)
        """The globals and attributes that it uses, outside annotations."""
        module = symtable(text, filename, "exec")
        self.globals = (_unbound(module) & self.names) - _symbols(module, GLOBAL_EXPLICIT)
        self.own_globals = _symbols(module, LOCAL)


def compile_solution(text: str, filename: str = SOLUTION_FILE) -> PythonSolution:
    return PythonSolution(text, filename)


def execute(solution: PythonSolution, supplied: dict[str, Any]) -> dict[str, Any]:
    module = sys.modules["solution"] = _Module("solution")
    namespace: dict[str, Any] = vars(module)
    namespace.update(ListNode=nodes.ListNode, TreeNode=nodes.TreeNode, **supplied)
    namespace.update(exit=sys.exit, quit=sys.exit, __file__="solution.py")
    backports.install(solution.names)
    _imply(namespace, solution.globals - solution.own_globals)
    exec(solution.code, namespace)
    _imply(namespace, solution.globals)  # bound only in a main block, which did not run
    if random := sys.modules.get("random"):  # so that a random pivot gets one verdict
        random.seed(0)
    return namespace


def exports(module: ModuleType) -> list[str]:
    """Lists the names of a module that a solution may use bare, unless a built-in has one."""
    names = getattr(module, "__all__", vars(module))
    return [name for name in names if name[0] != "_" and name not in _NEVER_IMPLIED]


def _names(code: CodeType) -> set[str]:
    inner = [constant for constant in code.co_consts if isinstance(constant, type(code))]
    return set(code.co_names).union(*map(_names, inner))


def _unbound(table: Any) -> set[str]:
    """Collects the names that this scope, or one inside it, has to look for in the module."""
    return _symbols(table, GLOBAL_IMPLICIT).union(*map(_unbound, table.children))


def _symbols(table: Any, scope: int) -> set[str]:
    return {name for name, bits in table.symbols.items() if bits >> SCOPE_OFF & SCOPE_MASK == scope}


def _imply(namespace: dict[str, Any], names: set[str]) -> None:
    for name in sorted(names - namespace.keys() - vars(builtins).keys()):
        if name in MODULES_USABLE_BY_NAME:
            module = namespace[name] = __import__(name)
            if hasattr(module, name):
                module.__class__ = _CallableModule
        elif name[0] != "_":
            for module in map(__import__, IMPLIED_MODULES):
                if hasattr(module, name) and name in exports(module):
                    namespace[name] = getattr(module, name)
                    break
