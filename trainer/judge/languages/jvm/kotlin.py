"""This module writes Kotlin starters, runs the Kotlin compiler and parses its errors.

The node classes are Java's, so code compiles with or without `?.` and `!!` on links.
"""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from trainer.catalog.signature import NODES, Parameter, Signature, SignatureKind, Type
from trainer.judge.languages.compiled.adapter import BuildTools, Command, CompilationUnit
from trainer.judge.languages.compiled.compile_errors import CompilerMessage
from trainer.judge.languages.compiled.source_text import SourceText
from trainer.judge.languages.compiled.starters import commented, supplied_types
from trainer.judge.languages.compiled.toolchain import Compiler, Toolchain, version_in
from trainer.judge.languages.jvm.language import API_CLASSES, JDK, SUPPLIED, JvmLanguage

_TYPES = {"bool": "Boolean", "node": "TreeNode?", "length": "Int"}
_APIS = {
    "isBadVersion": "class VersionControl {\n    fun isBadVersion(version: Int): Boolean\n}",
    "guess": "class GuessGame {\n    fun guess(num: Int): Int\n}",
    "MountainArray": (
        "class MountainArray {\n    fun get(index: Int): Int\n    fun length(): Int\n}"
    ),
}
_OVERRIDDEN = {("isBadVersion", "firstBadVersion"), ("guess", "guessNumber")}
_FIELDS = {
    "ListNode": ("next: ListNode? = null",),
    "TreeNode": ("left: TreeNode? = null", "right: TreeNode? = null"),
    "RandomNode": ("next: Node? = null", "random: Node? = null"),
    "GraphNode": ("neighbors: MutableList<Node?> = ArrayList()",),
    "QuadNode": tuple(
        f"{name}: Node? = null" for name in ("topLeft", "topRight", "bottomLeft", "bottomRight")
    ),
}
_KEYWORDS = ("fun", "interface", "object", "package", "this", "typealias", "val", "var", "when")
_LAYOUTS = ("lib", "libexec/lib", "libexec/kotlin/lib", "../snap/kotlin/current/lib")
"""From the folder above the command's: JetBrains' own, Homebrew's, conda-forge's and snap's."""
_JAVA_DEQUE = r"\b(Queue|Deque)<|\.(push|pop|peek|poll|offer)(First|Last)?\("


def _inspect(command: str) -> tuple[str, str]:
    """Finds the jar behind the launcher, whose class loader would defeat the class archive."""
    home = Path(command).resolve().parent.parent
    jars = [home / layout / "kotlin-compiler.jar" for layout in _LAYOUTS]
    jar = [jar for jar in jars if jar.exists()][0].resolve()  # noqa: RUF015 (none is a LookupError)
    try:
        with ZipFile(jar.with_name("kotlin-stdlib.jar")) as library:
            manifest = library.read("META-INF/MANIFEST.MF").decode()
    except BadZipFile as error:
        raise LookupError from error
    return str(jar), version_in(manifest.partition("Implementation-Version")[2])


class Kotlin(JvmLanguage):
    """This is the adapter of Kotlin."""

    id = "kotlin"
    title = "Kotlin"
    extension = ".kt"
    compiler = Compiler(
        title,
        {"kotlinc": "1.9"},
        _inspect,
        on_linux="sudo snap install --classic kotlin, or: conda install -c conda-forge kotlin",
        on_macos="brew install kotlin",
    )
    large_precompiled = True
    imports = ("java.util", "kotlin.math")
    sample = """import java.util.*
class Sample {
    private val groups = HashMap<String, MutableList<IntArray>>()
    fun add(rows: Array<IntArray>): List<Int> {
        fun key(n: Int?) = when { n == null || n !in 0 until 9 -> "" else -> "k$n" }
        for ((n, row) in rows.withIndex()) groups.getOrPut(key(n)) { mutableListOf() } += row
        return rows.sortedBy { it[0] }.map { it.sum() }
    }
}
"""

    def toolchain(self, *, afresh: bool = False) -> Toolchain:
        found = super().toolchain(afresh=afresh)
        JDK._replace(language=self.title).find(afresh=afresh)
        return found

    def starter(self, signature: Signature) -> str:
        supplied = list(map(_definition, supplied_types(signature)))
        header, override = f"class {signature.class_name}", ""
        if signature.kind is not SignatureKind.FUNCTION:
            header += f"({_parameters(signature.constructor)})"
        if api := signature.api:
            supplied.append(_APIS[api.refers_to])
            header += "" if api.item else f" : {API_CLASSES[api.refers_to]}()"
            override = "override " * ((api.refers_to, signature.methods[0].name) in _OVERRIDDEN)
        members = [
            f"    {override}fun {m.name}({_parameters(m.arguments)})"
            + (" {\n" if m.returns.name == "void" else f": {_type(m.returns)} {{\n        TODO()")
            + "\n    }\n"
            for m in signature.methods
        ]
        return "".join([*map(commented, supplied), f"{header} {{\n", "\n".join(members), "}\n"])

    def dialects(self, code: SourceText) -> tuple[str, ...]:
        """Tries both classes that are called ArrayDeque: solutions use either without an import."""
        if not code.mentions(r"\bArrayDeque\b") or code.mentions(r"\bimport\s+\S+\.ArrayDeque\b"):
            return ("",)
        both = ("import kotlin.collections.ArrayDeque; ", "")
        javas = code.mentions(_JAVA_DEQUE) or code.mentions(r"\bimport\s+java\.util\.\*")
        return both[::-1] if javas else both

    def preamble(self, unit: CompilationUnit) -> str:
        return super().preamble(unit) + unit.dialect

    def adapted(self, code: SourceText) -> SourceText:
        return super().adapted(code).without(r"@file:[^\n]*")

    def owner(self, unit: CompilationUnit) -> str:
        bare = re.search(rf"\bfun\s+{unit.signature.methods[0].name}\b", unit.code.outline)
        if bare and not unit.code.defines(unit.signature.class_name):
            return f"{unit.name.capitalize()}Kt"
        return unit.signature.class_name

    def libraries(self, tools: BuildTools) -> list[Path]:
        return [Path(tools.toolchain.path).with_name("kotlin-stdlib.jar")]

    def compile_arguments(self, tools: BuildTools) -> Command:
        return [
            *("-cp", tools.toolchain.path, "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-nowarn"),
            *("-no-stdlib", "-Xdisable-default-scripting-plugin", "-cp"),
            os.pathsep.join(map(str, [tools.harness, *self.libraries(tools)])),
        ]

    def parse_errors(self, output: str, unit: CompilationUnit) -> Iterator[CompilerMessage]:
        for line, column, message in re.findall(r"\.kt:(\d+):(\d+): error: (.*)", output):
            place = int(line), self.column(unit, int(line), int(column))
            yield CompilerMessage(self.plain(message, unit), *place)

    def source_line(self, unit: CompilationUnit, folder: Path, owner: str, line: int) -> int:
        """Maps a line of inlined library code to its caller, by a table in the class file."""
        if line <= len(unit.code.lines):
            return line
        table = (folder / unit.name / f"{owner}.class").read_bytes().partition(b"*S KotlinDebug")[2]
        for caller, first, count in re.findall(rb"(?m)^(\d+)#1(?:,\d+)?:(\d+)(?:,(\d+))?$", table):
            if 0 <= line - int(first) < int(count or 1):
                return int(caller)
        return line


def _definition(name: str) -> str:
    if name == "Interval":
        return "class Interval(var start: Int, var end: Int)"
    fields = "".join(f"    var {field}\n" for field in _FIELDS[name])
    values = "var `val`: Boolean, var isLeaf: Boolean" if name == "QuadNode" else "var `val`: Int"
    return f"class {_type(Type(name))[:-1]}({values}) {{\n{fields}}}"


def _parameters(parameters: Sequence[Parameter]) -> str:
    return ", ".join(
        f"{f'`{p.name}`' if p.name in _KEYWORDS else p.name}: {_type(p.type)}" for p in parameters
    )


def _type(kind: Type) -> str:
    if kind.name == "api":
        return kind.refers_to
    if kind.item:
        item = _type(kind.item)
        if kind.name == "array" and item in ("Int", "Long", "Double", "Boolean", "Char"):
            return f"{item}Array"
        return f"{kind.name.capitalize()}<{item}>"
    if kind.name in NODES:
        return f"{SUPPLIED[kind.name].rpartition('.')[2]}?"
    return _TYPES.get(kind.name, kind.name.capitalize())


KOTLIN = Kotlin()
