"""This module runs JavaScript and TypeScript on Node. Building only writes the file."""

import json
import re
import resource
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from trainer.catalog.signature import Parameter, Signature, SignatureKind, Type
from trainer.judge.case import pack
from trainer.judge.languages.compiled.adapter import (
    BuildTools,
    Command,
    CompilationUnit,
    RunCommand,
)
from trainer.judge.languages.compiled.compile_errors import CompilerMessage
from trainer.judge.languages.compiled.crashes import OUT_OF_MEMORY, RuntimeFailure, StackFrame
from trainer.judge.languages.compiled.language import CompiledLanguage
from trainer.judge.languages.compiled.source_text import SourceText
from trainer.judge.languages.compiled.starters import supplied_types
from trainer.judge.languages.compiled.toolchain import Compiler, ask
from trainer.judge.languages.node import starters
from trainer.judge.verdict import STACK_OVERFLOW

_STACK_BYTES = 60 << 20
"""About the most that macOS allows a main thread."""
_OPTIONS = ("--no-warnings", "--max-old-space-size=768", "--max-semi-space-size=32")
_MODULE_SYNTAX = (
    r"\b(import\b(?!\s*\()(\s*\{\s*\})?|export\s*\{\s*\})[^;\n]*|\bexport\s+(default\s+)?"
)
_NO_ROOM = (
    "heap out of memory|Invalid (string|array) length|[Ii]nvalid size error|allocation failed"
)


def _inspect(command: str) -> tuple[str, str]:
    path, version = ask(command, "-p", "`${process.execPath}\n${process.version}`").split("\n")[:2]
    return path, re.findall(r"v(\d+(?:\.\d+)*)", version)[0]


def node(title: str) -> Compiler:
    return Compiler(
        title,
        {"node": "18"},
        _inspect,
        on_linux="sudo apt install nodejs",
        on_macos="brew install node",
    )


class JavaScript(CompiledLanguage):
    """This is the adapter of JavaScript. The harness reports what a compiler would."""

    id = "javascript"
    title = "JavaScript"
    extension = ".js"
    runtime = Path(__file__).with_name("runtime")
    time_factor = 1.0  # its CPU time includes the JIT's and the collector's
    has_compiler = False
    compiler = node(title)

    def starter(self, signature: Signature) -> str:
        return starters.starter(signature, typed=False)

    def form(self, signature: Signature, code: SourceText) -> Signature:
        """Nothing is declared, so the form is the one whose names are used, the last for choice."""

        def fit(form: Signature) -> tuple[int, int, bool]:
            methods = sum(code.mentions(rf"\b{method.name}\b") for method in form.methods)
            mentions = re.finditer(rf"\b{form.class_name}\b", code.outline)
            reads_objects = code.mentions(r"\.\s*(start|end)\b|[{,]\s*(start|end)\b[^{}()]*\}")
            takes_objects = "Interval" in supplied_types(form)
            place = max((found.start() for found in mentions), default=-1)
            return methods, place, reads_objects == takes_objects

        return max(signature.forms, key=fit)

    def build_harness(self, tools: BuildTools) -> Command:
        return ()

    def build_program(
        self, tools: BuildTools, units: Sequence[CompilationUnit], folder: Path
    ) -> Command:
        for unit in units:
            extension, text = self.runnable(tools, unit.code.without(_MODULE_SYNTAX).text)
            (folder / f"{unit.name}{extension}").write_text(text, "utf-8")
        return ()

    def runnable(self, tools: BuildTools, text: str) -> tuple[str, str]:
        """Returns the extension and the text of the file that the harness loads."""
        return ".js", text

    def parse_errors(self, output: str, unit: CompilationUnit) -> Iterator[CompilerMessage]:
        line, _, message = output.partition("\0")
        yield CompilerMessage(message, int(line) if line else None)

    def run_command(self, tools: BuildTools, unit: CompilationUnit, folder: Path) -> RunCommand:
        path, signature = next(folder.glob(f"{unit.name}.?s")), _described(unit.signature)
        preamble = pack(json.dumps([str(path), signature]))
        return self._harness_on(tools.toolchain.path)._replace(preamble=preamble)

    def interpreter(self) -> RunCommand:
        return self._harness_on(self.toolchain().path)

    def _harness_on(self, executable: str) -> RunCommand:
        most = resource.getrlimit(resource.RLIMIT_STACK)[1]
        stack = _STACK_BYTES if most == resource.RLIM_INFINITY else min(most, _STACK_BYTES)
        node = (executable, *_OPTIONS, f"--stack-size={(stack >> 10) - 1024}")
        return RunCommand([*node, self.runtime / "main.js"], limits={"STACK": stack})

    def parse_failure(
        self, report: str, printed: str, unit: CompilationUnit, folder: Path
    ) -> RuntimeFailure | None:
        if not report:  # Node itself ends a process that has filled the heap
            return RuntimeFailure(OUT_OF_MEMORY) if re.search(_NO_ROOM, printed) else None
        kind, _, rest = report.partition("\0")
        message, _, stack = rest.rpartition("\0")
        places = re.findall(rf"(?m)^ +at (?:(?:new )?(\S+).* \()?{unit.name}:(\d+):\d+\)?$", stack)
        frames = [StackFrame(int(line), _function(name)) for name, line in places]
        if message.startswith("Maximum call stack"):
            kind = STACK_OVERFLOW
        elif message == "_ is not defined":
            message += " (the trainer has no Lodash)"
        return RuntimeFailure(kind, message, frames)


def _function(name: str) -> str:
    return "" if "<" in name else name.rpartition(".")[2]


def _described(signature: Signature) -> dict[str, Any]:
    """Describes a signature in the form that runtime/main.js reads."""
    methods = [
        {"name": m.name, "parameters": _parameters(m.parameters), "returns": _type(m.returns)}
        for m in signature.methods
    ]
    others = {*supplied_types(signature)} - {"ListNode", "TreeNode", "Interval"}
    return {
        "class_name": signature.class_name,
        "is_design": signature.kind is SignatureKind.DESIGN,
        "construction": _parameters(signature.constructor),
        "methods": methods,
        "node": min(others, default=None),
        "api": signature.api and signature.api.refers_to,
    }


def _parameters(parameters: Sequence[Parameter]) -> list[dict[str, Any]]:
    return [{"name": p.name, "type": _type(p.type), "hidden": p.hidden} for p in parameters]


def _type(kind: Type) -> dict[str, Any]:
    return kind._asdict() | {"item": kind.item and _type(kind.item)}


JAVASCRIPT = JavaScript()
