"""What an adapter of a compiled language supplies. All else is shared."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Mapping, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple

from trainer.catalog.signature import NODES, Signature, SignatureKind
from trainer.errors import InputError
from trainer.judge.languages.compiled.code import Code
from trainer.judge.languages.compiled.reports import Complaint, Failure
from trainer.judge.languages.compiled.toolchain import Compiler, MissingCompiler, Toolchain
from trainer.judge.languages.language import Outcome, Run
from trainer.judge.sandbox import Sandbox

RUNTIMES = Path(__file__).parent.with_name("runtimes")
COPIED = ("RandomNode", "GraphNode")
Command = Sequence[str | Path]


class Unit(NamedTuple):
    """One solution. A program holds one, or many if they were compiled in a batch."""

    name: str
    """An identifier made from all that goes into the build. It also names the source file."""
    signature: Signature
    """The form that the code is written for."""
    code: Code
    dialect: str


class Kit(NamedTuple):
    tool: Toolchain
    harness: Path
    """The folder of the compiled runtime."""
    shortcut: Path | None = None
    """A folder of what speeds up the compiler, such as a precompiled header."""


class Launch(NamedTuple):
    command: Command
    environment: Mapping[str, str] = {}


class CompiledLanguage(ABC):
    id: str
    title: str
    extension: str
    compiler: Compiler
    runtime: Path
    time_factor: float
    """Its time limits, as a share of Python's."""
    compiler_address_bytes: int | None = 4 << 30
    bulky_shortcut = False
    """Whether its shortcut is so large that only one language at a time may keep one."""
    hints: ClassVar[Mapping[str, str]] = {}
    """Why code that compiles on an online judge may not here, by a pattern for an error's
    message followed, on a new line, by its line of code."""
    chatter = ""
    """A pattern for what its runtime adds to the learner's prints."""
    formless: ClassVar[Mapping[str, str]] = {}
    """The types that have no usual form in the language, each with its name in plain words."""

    def toolchain(self, *, afresh: bool = False) -> Toolchain:
        """Raises MissingCompiler."""
        return self.compiler.find(afresh=afresh)

    def ingredients(self) -> list[Path]:
        """The files, besides the compiler and the source, that a build depends on."""
        return [*self.runtime.rglob("*.*"), *RUNTIMES.parent.glob(f"{self.id}*.py")]

    def unavailable(self, signature: Signature) -> str | None:
        try:
            if not (reason := self.lacks_form(signature)):
                self.toolchain()
        except MissingCompiler as error:
            return str(error)
        return reason

    def lacks_form(self, signature: Signature) -> str | None:
        for kind in signature.types:
            name = kind.element.name
            if name in self.formless:
                what = self.formless[name]
            elif (
                name in COPIED and (kind.item or signature.kind is not SignatureKind.FUNCTION)
            ) or (name == "api" and kind.refers_to != "isBadVersion"):
                what = f"this use of {kind}"
            else:
                continue
            return f"{self.title} has no usual form for {what}. Use another language for this one."
        return None

    def run(self, sandbox: Sandbox, run: Run) -> Generator[Outcome, None, None]:
        from trainer.judge.languages.compiled.building import Workshop
        from trainer.judge.languages.compiled.running import run_program

        if reason := self.lacks_form(run.signature):
            raise InputError(reason)
        yield from run_program(
            sandbox, Workshop(self, sandbox).build(run.signature, run.source), run
        )

    @abstractmethod
    def starter(self, signature: Signature) -> str: ...

    def dialects(self, code: Code) -> tuple[str, ...]:
        """The ways to read the code, the likeliest first. The first that compiles counts."""
        return ("",)

    @abstractmethod
    def build_harness(self, kit: Kit) -> Command: ...

    def build_shortcut(self, kit: Kit, folder: Path) -> Command | None:
        """Writes what the command needs into the folder, for the command to finish."""
        return None

    @abstractmethod
    def build_program(self, kit: Kit, units: Sequence[Unit], folder: Path) -> Command:
        """Writes the sources and their drivers into the folder, for the command to compile."""

    @abstractmethod
    def complaints(self, output: str, unit: Unit) -> Iterator[Complaint]:
        """The errors in the compiler's output."""

    @abstractmethod
    def launch(self, kit: Kit, unit: Unit, folder: Path) -> Launch: ...

    @abstractmethod
    def failure(self, report: str, printed: str, unit: Unit, folder: Path) -> Failure | None:
        """Reads the harness's last report, if any, and what else the process wrote."""


def commented(text: str) -> str:
    """As a block comment, which all four languages write alike."""
    lines = "".join(f" * {line}".rstrip() + "\n" for line in text.strip().split("\n"))
    return f"/* The judge supplies this:\n{lines} */\n"


def supplied_types(signature: Signature) -> list[str]:
    """Lists the types of a signature whose classes the judge supplies."""
    names = (kind.element.name for kind in signature.types)
    return list(dict.fromkeys(name for name in names if name in (*NODES, "Interval")))


def uses_api(signature: Signature) -> bool:
    return any(kind.name == "api" for kind in signature.types)
