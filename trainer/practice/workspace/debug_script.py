"""Writes the files that let a debugger and a language server see a Python solution as judged."""

import builtins
import re
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from pprint import pformat

import trainer
from trainer.catalog.notation import parse_input
from trainer.catalog.problem import Problem
from trainer.catalog.tables import read_text
from trainer.errors import TrainerError
from trainer.judge.harness.backports import BACKPORTS
from trainer.judge.harness.loading import IMPLIED_MODULES, MODULES_USABLE_BY_NAME, exports
from trainer.judge.languages.python.signature import plain_signature
from trainer.judge.languages.python.starter import supplied
from trainer.practice.workspace import working_file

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
_SIGNATURE = re.compile(r"(?ms)(?<=^SIGNATURE = \(\n).*?(?=\n\)$)")


def write_editor_aids(problem: Problem, solution: Path) -> None:
    """Writes the debug script and the stub beside a working file. A failure stops nothing."""
    script, stub = (solution.with_name(n) for n in (f"debug_{solution.name}", "__builtins__.pyi"))
    with suppress(TrainerError):
        if not script.exists():
            working_file.write(script, debug_script(problem, solution.name))
        else:
            _renew_signature(script, problem)
        if not stub.exists():
            working_file.write(stub, implied_names(problem))


def has_own_inputs(problem: Problem, script: Path) -> bool:
    with suppress(TrainerError):
        return f"INPUTS = [\n{_inputs(problem)}]" not in read_text(script)
    return True


def _inputs(problem: Problem) -> str:
    inputs = (parse_input(problem.signature, example.input) for example in problem.examples)
    return "".join(f"    {list(args)!r},\n" for args in inputs)


def _renew_signature(script: Path, problem: Problem) -> None:
    """Brings a script up to date with the problem, and keeps the inputs that the learner added."""
    text = read_text(script)
    renewed = _SIGNATURE.sub(lambda _: _signature(problem), text)
    if renewed != text:
        working_file.write(script, renewed)


def _signature(problem: Problem) -> str:
    return pformat(plain_signature(problem.signature), sort_dicts=False)


def debug_script(problem: Problem, name: str) -> str:
    return _SCRIPT.format(
        inputs=_inputs(problem),
        signature=_signature(problem),
        root=str(Path(trainer.__file__).parent.parent),
        name=name,
    )


def implied_names(problem: Problem) -> str:
    """Writes the text of `__builtins__.pyi`, which Pyright and Pylance take as more built-ins."""
    lines = [f"import {name} as {name}" for name in MODULES_USABLE_BY_NAME]
    taken = {*MODULES_USABLE_BY_NAME, *BACKPORTS, *vars(builtins)}
    for module in map(import_module, IMPLIED_MODULES):
        for name in exports(module):
            if name not in taken:
                taken.add(name)
                lines.append(f"from {module.__name__} import {name} as {name}")
    # The editor's Python may lack these, so they are declared and not imported.
    lines += [f"def {name}(*args, **options) -> Any: ..." for name in BACKPORTS if name[0] != "_"]
    head = "# What the judge supplies, so that your language server knows it too."
    classes = supplied(kind for form in problem.signature.forms for kind in form.types)
    return "\n".join([head, *lines, "", *classes])
