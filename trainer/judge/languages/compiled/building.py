"""This module builds solutions, each source once, against a harness that is built once."""

import os
import re
import shutil
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from trainer.catalog.signature import Signature
from trainer.errors import TrainerError
from trainer.judge.languages.compiled import compile_errors
from trainer.judge.languages.compiled.adapter import (
    BuildTools,
    Command,
    CompilationUnit,
    CompilerAdapter,
)
from trainer.judge.languages.compiled.build_cache import (
    HARNESSES,
    LARGE_PRECOMPILED,
    PROGRAMS,
    BuildCache,
)
from trainer.judge.languages.compiled.build_jobs import BuildFailed, run_compiler, run_smoke_test
from trainer.judge.languages.compiled.compile_errors import CompilerMessage
from trainer.judge.languages.compiled.source_text import SourceText
from trainer.judge.languages.compiled.toolchain import stamp
from trainer.judge.languages.language import Unloadable
from trainer.judge.sandbox import Sandbox
from trainer.judge.verdict import Status

COMPILE_SECONDS = 30
"""Of CPU time, for one solution."""
_BATCH_SECONDS = 600
_EVICTION_SECONDS = 30 * 60
"""Large precompiled files give way after this long unused, so that two languages don't thrash."""
_COMPILER_OUTPUT = "compiler-output.txt"
_MAKING = RLock()
_SANITIZER_FAULT = "sanitizer-fault.txt"
_OUTDATED = re.compile(r"error: .*(PCH file|AST file|precompiled (header|file))")
"""Clang, on a header precompiled before an update of its headers or of the compiler itself."""


class CompiledProgram(NamedTuple):
    """This is a solution that has been built, with all that is needed to run it."""

    language: CompilerAdapter
    tools: BuildTools
    unit: CompilationUnit
    folder: Path


class ProgramBuilder:
    """A builder compiles solutions in one language, through the build cache.

    It raises MissingCompiler, or another TrainerError where the machine is at fault.
    """

    def __init__(self, language: CompilerAdapter, sandbox: Sandbox) -> None:
        self._language, self._sandbox = language, sandbox
        self._toolchain = language.toolchain()
        # An upgrade of the system can break or mend a sanitizer.
        self._key = _digest(
            self._toolchain, os.uname().release, stamp(sorted(language.build_inputs()))
        )

    def build(self, signature: Signature, text: str) -> CompiledProgram:
        """Returns the built program, or raises Unloadable if the code does not compile."""
        try:
            return self._build(signature, text)
        except (Unloadable, TrainerError):
            # The learner may have answered this very error by upgrading behind a launcher.
            self._language.toolchain(afresh=True)
            current = ProgramBuilder(self._language, self._sandbox)
            if current._key == self._key:
                raise
        return current._build(signature, text)

    def try_sanitizer(self) -> str | None:
        """Decides anew whether builds use the language's sanitizer, and returns why they cannot."""
        if not self._language.compiler.smoke_test:
            return None
        try:
            fault = HARNESSES.make([self._key_of("harness")], self._make_harness) / _SANITIZER_FAULT
            return fault.read_text("utf-8") if fault.exists() else None
        except OSError as error:
            raise _cannot_write(error) from None

    def _build(self, signature: Signature, text: str) -> CompiledProgram:
        errors = []
        try:
            for unit in self._units(signature, text):
                folder = PROGRAMS.find(unit.name) or self._build_alone(unit)
                if not (folder / _COMPILER_OUTPUT).exists():
                    return CompiledProgram(self._language, self._tools, unit, folder)
                output = (folder / _COMPILER_OUTPUT).read_text("utf-8")
                errors.append(unloadable(self._language, output, unit))
        except OSError as error:
            raise _cannot_write(error) from None
        raise errors[0]

    def build_ahead(self, solutions: Iterable[tuple[Signature, str]]) -> None:
        """Compiles many in one run, for `build` to find. It leaves out any that do not compile."""
        try:
            units = {unit.name: unit for unit in (self._units(*each)[0] for each in solutions)}
            wanted = [unit for unit in units.values() if not PROGRAMS.find(unit.name)]
            for dialect in {unit.dialect for unit in wanted}:
                self._build_together([unit for unit in wanted if unit.dialect == dialect])
        except OSError as error:
            raise _cannot_write(error) from None

    def _units(self, signature: Signature, text: str) -> list[CompilationUnit]:
        code, key = SourceText.pasted(text), (self._key, self._tools.toolchain.sanitized)
        form = self._language.form(signature, code)
        return [
            CompilationUnit(f"s{_digest(key, form, code.text, dialect)}", form, code, dialect)
            for dialect in self._language.dialects(code)
        ]

    def _build_alone(self, unit: CompilationUnit) -> Path:
        def attempt(tools: BuildTools, folder: Path) -> None:
            command = self._language.build_program(tools, [unit], folder)
            self._compile(command, folder, COMPILE_SECONDS)

        def fill(folder: Path) -> None:
            tools = self.tools_with_precompiled()
            try:
                try:
                    attempt(tools, folder)
                except BuildFailed as failure:
                    if not (tools.precompiled and _OUTDATED.search(failure.output)):
                        raise
                    shutil.rmtree(tools.precompiled.resolve())
                    attempt(self.tools_with_precompiled(), folder)
            except BuildFailed as failure:
                self._record_failure(failure, unit, folder)

        return PROGRAMS.make([unit.name], fill)

    def _record_failure(self, failure: BuildFailed, unit: CompilationUnit, folder: Path) -> None:
        """Caches a compile error. It raises for any other failure, which may not happen again."""
        if any(self._language.parse_errors(failure.output, unit)):
            (folder / _COMPILER_OUTPUT).write_text(failure.output, "utf-8")
        elif failure.exhausted:
            raise Unloadable(Status.COMPILE_ERROR, compile_errors.too_costly()) from None
        else:
            raise self._toolchain_error(failure) from None

    def _build_together(self, units: Sequence[CompilationUnit]) -> None:
        def fill(folder: Path) -> None:
            command = self._language.build_program(self._tools, units, folder)
            self._compile(command, folder, _BATCH_SECONDS)

        try:
            PROGRAMS.make([unit.name for unit in units], fill)
        except BuildFailed:
            if len(units) > 2:
                self._build_together(units[: len(units) // 2])
                self._build_together(units[len(units) // 2 :])

    @cached_property
    def _tools(self) -> BuildTools:
        folder = _find_or_make(HARNESSES, self._key_of("harness"), self._make_harness)
        sanitized = (
            bool(self._language.compiler.smoke_test) and not (folder / _SANITIZER_FAULT).exists()
        )
        return BuildTools(self._toolchain._replace(sanitized=sanitized), folder)

    def _make_harness(self, folder: Path) -> None:
        """Builds the harness, with the sanitizer if there is one and a program then runs."""
        if self._language.compiler.smoke_test:
            try:
                return self._build_harness(
                    BuildTools(self._toolchain._replace(sanitized=True), folder)
                )
            except BuildFailed as failure:
                (folder / _SANITIZER_FAULT).write_text(failure.reason, "utf-8")
        try:
            return self._build_harness(BuildTools(self._toolchain, folder))
        except BuildFailed as failure:
            raise self._toolchain_error(failure) from None

    def _build_harness(self, tools: BuildTools) -> None:
        self._compile(self._language.build_harness(tools), tools.harness, _BATCH_SECONDS)
        if self._language.compiler.smoke_test:
            smoke_test = self._language.compiler.smoke_test(tools.toolchain, tools.harness)
            self._compile(smoke_test.build, smoke_test.program.parent, _BATCH_SECONDS)
            run_smoke_test(self._sandbox, smoke_test)

    def tools_with_precompiled(self) -> BuildTools:
        """Adds the precompiled files. They cost a few compilations, so a batch goes without."""
        tools, large = self._tools, self._language.large_precompiled
        key = self._key_of("sanitized-precompiled" if tools.toolchain.sanitized else "precompiled")
        # The language's own, from before a change of compiler or of sanitizer, is of no more use.
        others = large and not LARGE_PRECOMPILED.holds(f"{self._language.id}-")
        if others and LARGE_PRECOMPILED.used_within(_EVICTION_SECONDS):
            return tools

        def fill(folder: Path) -> None:
            if command := self._language.build_precompiled(tools, folder):
                with suppress(
                    BuildFailed
                ):  # not every JVM can make one, and the compiler still works
                    self._compile(command, folder, _BATCH_SECONDS)

        return tools._replace(
            precompiled=_find_or_make(LARGE_PRECOMPILED if large else HARNESSES, key, fill)
        )

    def _key_of(self, what: str) -> str:
        return f"{self._language.id}-{what}-{self._key}"

    def _compile(self, command: Command, folder: Path, seconds: int) -> None:
        if command:
            most_bytes = self._language.compiler_address_bytes
            run_compiler(self._sandbox, command, folder, seconds, most_bytes)

    def _toolchain_error(self, failure: BuildFailed) -> TrainerError:
        return TrainerError(
            f"{self._toolchain.command} failed, through no fault of your code: {failure.reason}"
        )


def unloadable(language: CompilerAdapter, output: str, unit: CompilationUnit) -> Unloadable:
    """Describes what a compiler, or a harness, has against a solution."""
    errors = [
        compile_errors.with_hint(error, unit.code, language.hints)
        for error in language.parse_errors(output, unit)
    ]
    starter = language.starter(unit.signature)
    crash = compile_errors.compile_error(errors or [CompilerMessage(output)], unit.code, starter)
    return Unloadable(Status.COMPILE_ERROR, crash, lines=[e.line for e in errors if e.line])


def _find_or_make(cache: BuildCache, key: str, fill: Callable[[Path], None]) -> Path:
    with _MAKING:  # two threads' copies could evict each other
        return cache.find(key) or cache.make([key], fill)


def _cannot_write(error: OSError) -> TrainerError:
    return TrainerError(f"Cannot build in {PROGRAMS.path.parent}: {error.strerror}.")


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:20]
