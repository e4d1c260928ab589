"""Rust, built as online judges build it: optimised, so that a number wraps and does not panic."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import ClassVar

from trainer.catalog.signature import Signature
from trainer.judge.languages import rust_source
from trainer.judge.languages.compiled.adapter import (
    RUNTIMES,
    Command,
    CompiledLanguage,
    Kit,
    Launch,
    Unit,
)
from trainer.judge.languages.compiled.code import Code
from trainer.judge.languages.compiled.reports import (
    OUT_OF_MEMORY,
    Complaint,
    Failure,
    Frame,
)
from trainer.judge.languages.compiled.toolchain import Compiler, ask, version_in
from trainer.judge.verdict import STACK_OVERFLOW

_RUNTIME = RUNTIMES / "rust"
_FLAGS = ("-Copt-level=1", "-Cdebuginfo=line-tables-only", "-Awarnings", "--error-format=short")
_LET_CHAIN = r"&&\s*let\b|\b(if|while)\s+let\b[^{;]{0,200}&&"
_MISFIT = re.compile(r"the trait bound `(.*?): (?:Argument<'_, |Returned<)(.*?)>` is not.*")


def _inspect(command: str) -> tuple[str, str]:
    """rustup's proxy cannot find a toolchain without the user's HOME, so go past it."""
    path = f"{ask(command, '--print', 'sysroot').splitlines()[0]}/bin/rustc"
    return path, version_in(ask(path, "--version"))


class Rust(CompiledLanguage):
    id = "rust"
    title = "Rust"
    extension = ".rs"
    runtime = _RUNTIME
    time_factor = 0.4
    chatter = r"\nthread .* has overflowed its stack\n.*\n|memory allocation of .*\n(note: .*\n)?"
    compiler = Compiler(
        title,
        {"rustc": "1.71"},
        _inspect,
        on_linux="get rustup (https://rustup.rs), then: rustup default stable",
        on_macos="brew install rust",
    )
    formless: ClassVar = {
        "cycle": "a list with a cycle, since each node owns the next",
        "RandomNode": "a list with random pointers",
        "GraphNode": "a graph of linked nodes",
    }

    hints: ClassVar = {
        r"(import|crate|module) `(rand|itertools|regex)\b": "only the standard library is there",
    }

    def starter(self, signature: Signature) -> str:
        return rust_source.starter(signature)

    def dialects(self, code: Code) -> tuple[str, ...]:
        """Only the 2024 edition has let chains, but it refuses some older code."""
        return ("2024", "2021") if code.mentions(_LET_CHAIN) else ("2021",)

    def build_harness(self, kit: Kit) -> Command:
        return [
            *(kit.tool.path, "-O", "--edition=2021", "--crate-type=rlib", "--crate-name=judge"),
            *(_RUNTIME / "harness.rs", "--out-dir", kit.harness),
        ]

    def build_program(self, kit: Kit, units: Sequence[Unit], folder: Path) -> Command:
        for unit in units:
            (folder / f"{unit.name}.rs").write_text(rust_source.solution(unit), "utf-8")
            (folder / f"{unit.name}_driver.rs").write_text(rust_source.driver(unit), "utf-8")
        (folder / "program.rs").write_text(rust_source.program(units), "utf-8")
        edition = units[0].dialect if kit.tool.release >= (1, 85) else "2021"
        return [
            *(kit.tool.path, *_FLAGS, f"--edition={edition}", folder / "program.rs"),
            *("--extern", f"judge={kit.harness / 'libjudge.rlib'}", "--out-dir", folder),
            *_shared_library(kit),
        ]

    def complaints(self, output: str, unit: Unit) -> Iterator[Complaint]:
        output = re.sub(rf"\b({unit.name}|judge_supplied)::", "", output)
        errors = re.findall(r"(?m)^(.*?):(\d+):(\d+): error(?:\[\w+\])?: (.*)", output)
        for file, line, column, message in errors:
            if file == f"{unit.name}.rs":
                yield Complaint(message, int(line), int(column))
            else:
                yield Complaint(_MISFIT.sub(r"it has `\1` in place of `\2`", message))

    def launch(self, kit: Kit, unit: Unit, folder: Path) -> Launch:
        return Launch([folder / "program"])

    def failure(self, report: str, printed: str, unit: Unit, folder: Path) -> Failure | None:
        if report:
            kind, place, backtrace, message = report.split("\0", 3)
            own = rf"{unit.name}\.rs:(\d+)"
            calls = re.findall(rf"\d+: (.*)\n +at .*{own}", backtrace)
            frames = [Frame(int(line), _function(name)) for name, line in calls]
            # The optimiser can merge calls in a backtrace, but not the place that a panic names.
            if named := re.search(own, place):
                frames[:1] = [Frame(int(named[1]), frames[0].function if frames else "")]
            return Failure(kind, message, frames)
        if "has overflowed its stack" in printed:
            return Failure(STACK_OVERFLOW)
        return Failure(OUT_OF_MEMORY) if "memory allocation of" in printed else None


def _shared_library(kit: Kit) -> list[str]:
    """A program with its own copy of the standard library takes 4 MB, and longer to link."""
    found = Path(kit.tool.path).parent.parent.glob("lib/rustlib/*/lib/libstd-*")
    folders = sorted({file.parent for file in found if file.suffix in (".so", ".dylib")})
    words = [word for folder in folders for word in ("-Xlinker", "-rpath", "-Xlinker", folder)]
    return ["-Cprefer-dynamic", *(f"-Clink-arg={word}" for word in words)] if folders else []


def _function(name: str) -> str:
    return "a closure" if "{closure" in name else name.rpartition("::")[2].partition("<")[0]


ADAPTER = Rust()
