"""This module builds Rust optimised, as online judges do, and parses its errors and panics."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import ClassVar

from trainer.catalog.signature import Signature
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
from trainer.judge.languages.compiled.toolchain import Compiler, ask, version_in
from trainer.judge.languages.rust import generated
from trainer.judge.verdict import STACK_OVERFLOW

_RUNTIME = Path(__file__).with_name("runtime")
_FLAGS = ("-Copt-level=1", "-Cdebuginfo=line-tables-only", "-Awarnings", "--error-format=short")
_LET_CHAIN = r"&&\s*let\b|\b(if|while)\s+let\b[^{;]{0,200}&&"
_TYPE_MISMATCH = re.compile(r"the trait bound `(.*?): (?:Argument<'_, |Returned<)(.*?)>` is not.*")


def _inspect(command: str) -> tuple[str, str]:
    """Finds the compiler behind rustup's proxy, which cannot work without the user's HOME."""
    path = f"{ask(command, '--print', 'sysroot').splitlines()[0]}/bin/rustc"
    return path, version_in(ask(path, "--version"))


class Rust(CompiledLanguage):
    """This is the adapter of Rust."""

    id = "rust"
    title = "Rust"
    extension = ".rs"
    runtime = _RUNTIME
    time_factor = 0.4
    runtime_noise = (
        r"\nthread .* has overflowed its stack\n.*\n|memory allocation of .*\n(note: .*\n)?"
    )
    compiler = Compiler(
        title,
        {"rustc": "1.71"},
        _inspect,
        on_linux="get rustup (https://rustup.rs), then: rustup default stable",
        on_macos="brew install rust",
    )
    unsupported_types: ClassVar = {
        "cycle": "a list with a cycle, since each node owns the next",
        "RandomNode": "a list with random pointers",
        "GraphNode": "a graph of linked nodes",
    }

    hints: ClassVar = {
        r"(import|crate|module) `(rand|itertools|regex)\b": "only the standard library is there",
    }

    def starter(self, signature: Signature) -> str:
        return generated.starter(signature)

    def dialects(self, code: SourceText) -> tuple[str, ...]:
        """Picks editions: only that of 2024 has let chains, but it refuses some older code."""
        return ("2024", "2021") if code.mentions(_LET_CHAIN) else ("2021",)

    def build_harness(self, tools: BuildTools) -> Command:
        return [
            *(
                tools.toolchain.path,
                "-O",
                "--edition=2021",
                "--crate-type=rlib",
                "--crate-name=judge",
            ),
            *(_RUNTIME / "harness.rs", "--out-dir", tools.harness),
        ]

    def build_program(
        self, tools: BuildTools, units: Sequence[CompilationUnit], folder: Path
    ) -> Command:
        for unit in units:
            (folder / f"{unit.name}.rs").write_text(generated.solution(unit), "utf-8")
            (folder / f"{unit.name}_driver.rs").write_text(generated.driver(unit), "utf-8")
        (folder / "program.rs").write_text(generated.program(units), "utf-8")
        edition = units[0].dialect if tools.toolchain.release >= (1, 85) else "2021"
        return [
            *(tools.toolchain.path, *_FLAGS, f"--edition={edition}", folder / "program.rs"),
            *("--extern", f"judge={tools.harness / 'libjudge.rlib'}", "--out-dir", folder),
            *_shared_library(tools),
        ]

    def parse_errors(self, output: str, unit: CompilationUnit) -> Iterator[CompilerMessage]:
        output = re.sub(rf"\b({unit.name}|judge_supplied)::", "", output)
        errors = re.findall(r"(?m)^(.*?):(\d+):(\d+): error(?:\[\w+\])?: (.*)", output)
        for file, line, column, message in errors:
            if file == f"{unit.name}.rs":
                yield CompilerMessage(message, int(line), int(column))
            else:
                yield CompilerMessage(_TYPE_MISMATCH.sub(r"it has `\1` in place of `\2`", message))

    def run_command(self, tools: BuildTools, unit: CompilationUnit, folder: Path) -> RunCommand:
        return RunCommand([folder / "program"])

    def parse_failure(
        self, report: str, printed: str, unit: CompilationUnit, folder: Path
    ) -> RuntimeFailure | None:
        if report:
            kind, place, backtrace, message = report.split("\0", 3)
            own = rf"{unit.name}\.rs:(\d+)"
            calls = re.findall(rf"\d+: (.*)\n +at .*{own}", backtrace)
            frames = [StackFrame(int(line), _function(name)) for name, line in calls]
            # The optimiser can merge calls in a backtrace, but not the place that a panic names.
            if named := re.search(own, place):
                frames[:1] = [StackFrame(int(named[1]), frames[0].function if frames else "")]
            return RuntimeFailure(kind, message, frames)
        if "has overflowed its stack" in printed:
            return RuntimeFailure(STACK_OVERFLOW)
        return RuntimeFailure(OUT_OF_MEMORY) if "memory allocation of" in printed else None


def _shared_library(tools: BuildTools) -> list[str]:
    """Returns flags to link the standard library dynamically, which saves 4 MB and some time."""
    found = Path(tools.toolchain.path).parent.parent.glob("lib/rustlib/*/lib/libstd-*")
    folders = sorted({file.parent for file in found if file.suffix in (".so", ".dylib")})
    words = [word for folder in folders for word in ("-Xlinker", "-rpath", "-Xlinker", folder)]
    return ["-Cprefer-dynamic", *(f"-Clink-arg={word}" for word in words)] if folders else []


def _function(name: str) -> str:
    return "a closure" if "{closure" in name else name.rpartition("::")[2].partition("<")[0]


RUST = Rust()
