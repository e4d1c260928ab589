"""This module defines what each compiled language supplies to the shared builder and runner."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

from trainer.catalog.signature import Signature
from trainer.judge.languages.compiled.compile_errors import CompilerMessage
from trainer.judge.languages.compiled.crashes import RuntimeFailure
from trainer.judge.languages.compiled.forms import find_form
from trainer.judge.languages.compiled.source_text import SourceText
from trainer.judge.languages.compiled.toolchain import Compiler, Toolchain

Command = Sequence[str | Path]


class CompilationUnit(NamedTuple):
    """A unit is one solution. A program holds one, or many if they were compiled in a batch."""

    name: str
    """An identifier made from all that goes into the build. It also names the source file."""
    signature: Signature
    """The form that the code is written for."""
    code: SourceText
    dialect: str


class BuildTools(NamedTuple):
    """These are the things that a build needs besides its sources."""

    toolchain: Toolchain
    harness: Path
    """The folder of the compiled runtime."""
    precompiled: Path | None = None
    """A folder of what speeds up the compiler, such as a precompiled header."""


class RunCommand(NamedTuple):
    """This is the command that starts a built program, with its environment."""

    command: Command
    environment: Mapping[str, str] = {}
    limits: Mapping[str, int] = {}
    preamble: bytes = b""
    """What the program reads before the protocol's input."""


class CompilerAdapter(ABC):
    """An adapter gives a language's commands, and parses its errors and its crashes."""

    id: str
    title: str
    extension: str
    compiler: Compiler
    runtime: Path
    time_factor: float
    """Its time limits, as a share of Python's."""
    has_compiler = True
    """If not, its harness reports syntax errors, and cannot interrupt a solution that runs on."""
    compiler_address_bytes: int | None = 4 << 30
    large_precompiled = False
    """Whether its precompiled files are so large that only one language may keep them at a time."""
    hints: ClassVar[Mapping[str, str]] = {}
    """Why code that compiles on an online judge may not here, by a pattern for an error's
    message followed, on a new line, by its line of code."""
    runtime_noise = ""
    """A pattern for what its runtime adds to the learner's prints."""

    @property
    def reference_extension(self) -> str:
        return self.extension

    def toolchain(self, *, afresh: bool = False) -> Toolchain:
        """Finds the language's compiler, or raises MissingCompiler."""
        return self.compiler.find(afresh=afresh)

    def build_inputs(self) -> list[Path]:
        """Lists the files, besides the compiler and the source, that a build depends on."""
        return [*self.runtime.rglob("*.*"), *self.runtime.parent.glob("*.py")]

    @abstractmethod
    def starter(self, signature: Signature) -> str: ...

    def form(self, signature: Signature, code: SourceText) -> Signature:
        """Returns the form of the signature that the code is written for."""
        return find_form(signature, code)

    def dialects(self, code: SourceText) -> tuple[str, ...]:
        """Lists the ways to read the code, the likeliest first. The first that compiles counts."""
        return ("",)

    @abstractmethod
    def build_harness(self, tools: BuildTools) -> Command: ...

    def build_precompiled(self, tools: BuildTools, folder: Path) -> Command | None:
        """Returns the command that makes `BuildTools.precompiled` in the folder, if any."""
        return None

    @abstractmethod
    def build_program(
        self, tools: BuildTools, units: Sequence[CompilationUnit], folder: Path
    ) -> Command:
        """Writes the sources and their drivers into the folder, and returns any command to run."""

    @abstractmethod
    def parse_errors(self, output: str, unit: CompilationUnit) -> Iterator[CompilerMessage]:
        """Yields the errors in the compiler's output."""

    @abstractmethod
    def run_command(self, tools: BuildTools, unit: CompilationUnit, folder: Path) -> RunCommand: ...

    def interpreter(self) -> RunCommand | None:
        """Returns the command that runs every solution, if there is one. It can start ahead."""
        return None

    @abstractmethod
    def parse_failure(
        self, report: str, printed: str, unit: CompilationUnit, folder: Path
    ) -> RuntimeFailure | None:
        """Finds a crash in the harness's last report, if any, and in what the process printed."""
