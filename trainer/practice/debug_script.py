"""Files beside a Python working file that let a debugger and a language server see it as judged."""

import builtins
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from pprint import pformat

import trainer
from trainer.catalog.notation import parse_input
from trainer.catalog.problem import Problem
from trainer.errors import TrainerError
from trainer.judge.harness.loading import IMPLIED_MODULES
from trainer.judge.languages.python_signature import plain_signature
from trainer.judge.languages.python_starter import starter
from trainer.practice import working_file

_SCRIPT = '''\
"""Calls your solution as the judge does. Set a breakpoint in it, and debug this file."""

import sys
from importlib import import_module
from pathlib import Path

# Each is a list of arguments, in the notation of the examples. Add your own.
INPUTS = [
{inputs}]

SIGNATURE = (
{signature}
)

sys.path.append({root!r})
call_on = import_module("trainer.practice.debugging").call_on
call_on(Path(__file__).with_name({name!r}), SIGNATURE, INPUTS)
'''


def write_editor_aids(problem: Problem, solution: Path) -> None:
    """They are a convenience, so a failure stops nothing."""
    script, stub = (solution.with_name(n) for n in (f"debug_{solution.name}", "__builtins__.pyi"))
    with suppress(TrainerError):
        if not script.exists():
            working_file.write(script, debug_script(problem, solution.name))
        if not stub.exists():
            working_file.write(stub, implied_names(problem))


def debug_script(problem: Problem, name: str) -> str:
    inputs = (parse_input(problem.signature, example.input) for example in problem.examples)
    return _SCRIPT.format(
        inputs="".join(f"    {list(args)!r},\n" for args in inputs),
        signature=pformat(plain_signature(problem.signature), sort_dicts=False),
        root=str(Path(trainer.__file__).parent.parent),
        name=name,
    )


def implied_names(problem: Problem) -> str:
    """Pyright and Pylance take a stub called `__builtins__.pyi` as more built-ins."""
    modules = (*IMPLIED_MODULES, "sys")
    lines = [f"import {name} as {name}" for name in modules]
    lines.append("from sys import maxsize as maxsize")
    taken = {*modules, *vars(builtins)}
    for module in map(import_module, IMPLIED_MODULES):
        for name in getattr(module, "__all__", vars(module)):
            if name not in taken and not name.startswith("_"):
                taken.add(name)
                lines.append(f"from {module.__name__} import {name} as {name}")
    head = "# What the judge supplies, so that your language server knows it too."
    nodes = starter(problem.signature).partition(f"class {problem.signature.class_name}:")[0]
    return "\n".join([head, *lines, "", nodes])
