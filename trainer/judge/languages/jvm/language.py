"""This module holds what Java and Kotlin share: a harness that finds methods by reflection.

So the driver of a solution is just its signature, on the harness's command line.
"""

import os
import re
from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path

from trainer.catalog.signature import Method, Signature, SignatureKind, Type
from trainer.judge.languages.compiled.adapter import (
    BuildTools,
    Command,
    CompilationUnit,
    RunCommand,
)
from trainer.judge.languages.compiled.crashes import OUT_OF_MEMORY, RuntimeFailure, StackFrame
from trainer.judge.languages.compiled.language import CompiledLanguage
from trainer.judge.languages.compiled.source_text import SourceText
from trainer.judge.languages.compiled.starters import supplied_types
from trainer.judge.languages.compiled.toolchain import Compiler, ask, version_in
from trainer.judge.verdict import STACK_OVERFLOW

SUPPLIED = {
    "ListNode": "supplied.ListNode",
    "TreeNode": "supplied.TreeNode",
    "RandomNode": "supplied.random.Node",
    "GraphNode": "supplied.graph.Node",
    "QuadNode": "supplied.quad.Node",
    "Interval": "supplied.Interval",
}
API_CLASSES = {"isBadVersion": "VersionControl", "guess": "GuessGame"}
"""An API that is a function is a method of the class that a solution extends."""
_OPTIONS = (
    *("-XX:+IgnoreUnrecognizedVMOptions", "-Xlog:disable", "-XX:+UseSerialGC"),
    *("-XX:-UsePerfData", "-Djava.io.tmpdir=.", "-Dfile.encoding=UTF-8", "-Duser.language=en"),
)
_COMPILER_OPTIONS = ("-XX:TieredStopAtLevel=1", "-Xms256m", "-Xmx1g", "-Xss8m")
_SOLUTION_OPTIONS = ("-Xms128m", "-Xmx768m", "-XX:-OmitStackTraceInFastThrow")
_ARCHIVE = "compiler.jsa"
_FOREIGN = (
    # What the learner's own project keeps in other files, and its stand-in for the API.
    r"\bpackage\s+[\w.`]+[ \t]*;?"
    r"|\bimport\s+(?!java\.|kotlin\.)[\w.]*\b((List|Tree)?Node|Interval)\b[ \t]*;?"
    r"|(\b(public|abstract|open)\s+)*\b(class|interface)\s+"
    r"(VersionControl|GuessGame|MountainArray)\b[^{};]*\{\s*\}"
)
JAVAC = (
    *("-m", "jdk.compiler/com.sun.tools.javac.Main", "-encoding", "UTF-8", "-proc:none"),
    *("-g", "-nowarn", "-Xmaxerrs", "2000", "-XDstringConcat=inline"),
)


def _inspect(command: str) -> tuple[str, str]:
    settings = ask(command, "-J-XshowSettings:properties", "-version")
    found = dict(re.findall(r"(?m)^ +java\.(home|version) = (.*)", settings))
    return f"{found['home']}/bin/java", version_in(found["version"])


JDK = Compiler(
    "Java",
    {"javac": "17"},
    _inspect,
    on_linux="sudo apt install default-jdk-headless",
    on_macos="brew install --cask temurin",
)


class JvmLanguage(CompiledLanguage):
    """A JVM language compiles against the shared harness, and runs under `java`."""

    runtime = Path(__file__).with_name("runtime")
    time_factor = 0.6  # the first cases run before the JIT has compiled anything
    compiler_address_bytes = None  # the JVM reserves far more than it uses, and -Xmx bounds it
    imports: tuple[str, ...]
    sample: str
    """A source that makes the compiler load the classes that it usually needs."""

    @abstractmethod
    def compile_arguments(self, tools: BuildTools) -> Command:
        """Returns the arguments for `java` that come before the output folder and the sources."""

    def build_inputs(self) -> list[Path]:
        return [*super().build_inputs(), Path(_java())]

    def adapted(self, code: SourceText) -> SourceText:
        """Blanks out what belongs to the learner's own project, such as its `package` line."""
        return code.without(_FOREIGN)

    def preamble(self, unit: CompilationUnit) -> str:
        """Returns the package and imports for the first line. The solution's own names win."""
        packages = [SUPPLIED[name].rpartition(".")[0] for name in supplied_types(unit.signature)]
        imports = dict.fromkeys([*self.imports, "supplied", *packages])
        return f"package {unit.name}; " + "".join(f"import {name}.*; " for name in imports)

    def column(self, unit: CompilationUnit, line: int, column: int) -> int:
        return column - len(self.preamble(unit)) * (line == 1)

    def build_harness(self, tools: BuildTools) -> Command:
        sources = sorted(self.runtime.rglob("*.java"))
        return [_java(), *_OPTIONS, *_COMPILER_OPTIONS, *JAVAC, "-d", tools.harness, *sources]

    def build_precompiled(self, tools: BuildTools, folder: Path) -> Command:
        """Archives the compiler's own classes, which halves its time."""
        source = folder / f"Sample{self.extension}"
        source.write_text(self.sample, "utf-8")
        return self._compile(
            tools, f"-XX:ArchiveClassesAtExit={folder / _ARCHIVE}", folder, [source]
        )

    def build_program(
        self, tools: BuildTools, units: Sequence[CompilationUnit], folder: Path
    ) -> Command:
        sources = [folder / f"{unit.name}{self.extension}" for unit in units]
        for unit, source in zip(units, sources):
            source.write_text(f"{self.preamble(unit)}{self.adapted(unit.code).text}\n", "utf-8")
        archive = (
            f"-XX:SharedArchiveFile={tools.precompiled / _ARCHIVE}"
            if tools.precompiled
            else "-Xshare:auto"
        )
        return self._compile(tools, archive, folder, sources)

    def _compile(
        self, tools: BuildTools, archive: str, folder: Path, sources: Sequence[Path]
    ) -> Command:
        arguments = self.compile_arguments(tools)
        return [_java(), *_OPTIONS, *_COMPILER_OPTIONS, archive, *arguments, "-d", folder, *sources]

    def libraries(self, tools: BuildTools) -> list[Path]:
        return []

    def owner(self, unit: CompilationUnit) -> str:
        """Returns the name of the class that holds the solution's methods."""
        return unit.signature.class_name

    def run_command(self, tools: BuildTools, unit: CompilationUnit, folder: Path) -> RunCommand:
        path = os.pathsep.join(map(str, [tools.harness, folder, *self.libraries(tools)]))
        main = ("judge.Main", unit.signature.kind.value, self.owner(unit))
        return RunCommand(
            [_java(), *_OPTIONS, *_SOLUTION_OPTIONS, "-cp", path, *main, *_calls(unit.signature)]
        )

    def parse_failure(
        self, report: str, printed: str, unit: CompilationUnit, folder: Path
    ) -> RuntimeFailure | None:
        if not report:
            return None
        kind, _, rest = report.partition("\0")
        message, _, stack = rest.rpartition("\0")
        frames = [
            StackFrame(self.source_line(unit, folder, owner, int(line)), _function(name))
            for owner, line, name in re.findall(rf"(?m)^{unit.name}\.(\S+) (\d+) (.*)", stack)
            if not name.startswith("access$") and not name.endswith("$default")
        ]
        kind = {"OutOfMemoryError": OUT_OF_MEMORY, "StackOverflowError": STACK_OVERFLOW}.get(
            kind, kind
        )
        return RuntimeFailure(kind, self.plain(message, unit), frames)

    def source_line(self, unit: CompilationUnit, folder: Path, owner: str, line: int) -> int:
        """Returns the source's line for the line that a frame of the class `owner` gives."""
        return line

    def plain(self, message: str, unit: CompilationUnit) -> str:
        return re.sub(rf"\b({unit.name}|supplied(\.random|\.graph|\.quad)?)\.", "", message)


def _java() -> str:
    return JDK.find().path


def _function(name: str) -> str:
    return {"<init>": "the constructor", "<clinit>": ""}.get(
        name, "a lambda" if "lambda" in name else name
    )


def _calls(signature: Signature) -> list[str]:
    """Describes each method in the form that judge/Call.java reads."""
    methods = list(signature.methods)
    if signature.kind is SignatureKind.DESIGN:
        methods.append(Method("new", signature.constructor, Type("void")))
    elif signature.kind is SignatureKind.CODEC and methods[0].returns.name == "string":
        methods[0] = Method(methods[0].name, methods[0].parameters, Type("encoded"))
    return [
        " ".join(
            [m.name, *(_kind(kind, m) for kind in (m.returns, *(p.type for p in m.parameters)))]
        )
        for m in methods
    ]


def _kind(kind: Type, method: Method) -> str:
    if kind.name == "api":
        return f"{'[' if kind.item else ''}api:{kind.budget}"
    if kind.item:
        return f"[{_kind(kind.item, method)}"
    if kind.name in ("node", "cycle"):
        return f"{kind.name}:{[p.name for p in method.arguments].index(kind.refers_to)}"
    return kind.name
