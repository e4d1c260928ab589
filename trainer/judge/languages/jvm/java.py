"""This module writes Java starters, and parses the errors of `javac`."""

import re
from collections.abc import Iterator, Sequence
from typing import ClassVar

from trainer.catalog.signature import Parameter, Signature, SignatureKind, Type
from trainer.judge.languages.compiled.adapter import BuildTools, Command, CompilationUnit
from trainer.judge.languages.compiled.compile_errors import CompilerMessage
from trainer.judge.languages.compiled.source_text import SourceText
from trainer.judge.languages.compiled.starters import commented, supplied_types
from trainer.judge.languages.jvm.language import API_CLASSES, JAVAC, JDK, SUPPLIED, JvmLanguage

_TYPES = {"bool": "boolean", "string": "String", "node": "TreeNode", "length": "int"}
_APIS = {
    "isBadVersion": "class VersionControl {\n    boolean isBadVersion(int version);\n}",
    "guess": "class GuessGame {\n    int guess(int num);\n}",
    "MountainArray": "interface MountainArray {\n    int get(int index);\n    int length();\n}",
}
_BOXED = {"int": "Integer", "char": "Character"}
_BLANKS = {
    **dict.fromkeys(("int", "long", "double", "length"), "0"),
    "bool": "false",
    "char": "' '",
    "string": '""',
}
_ERROR = re.compile(r"(?m)^(.*?):(\d+): error: (.*)\n.*\n(?:(\s*)\^\n)?((?:  .*\n)*)")


class Java(JvmLanguage):
    """This is the adapter of Java."""

    id = "java"
    title = "Java"
    extension = ".java"
    compiler = JDK
    imports = (
        *("java.util", "java.util.function", "java.util.stream", "java.util.regex", "java.math"),
        *("java.util.concurrent", "java.util.concurrent.atomic", "java.io", "javafx.util"),
    )
    hints: ClassVar = {
        r"symbol: method ((get|add|remove)(First|Last)|reversed)\(": (
            "a List has this method only from Java 21"
        ),
    }
    sample = """import java.util.*;
class Sample {
    Map<String, List<int[]>> groups = new HashMap<>();
    void add(int[] row) {
        for (int n : row) groups.computeIfAbsent("k" + n, k -> new ArrayList<>()).add(row);
    }
}
"""

    def starter(self, signature: Signature) -> str:
        supplied = [self._definition(name) for name in supplied_types(signature)]
        name, base = signature.class_name, ""
        if api := signature.api:
            supplied.append(_APIS[api.refers_to])
            base = "" if api.item else f" extends {API_CLASSES[api.refers_to]}"
        members = [
            f"    public {_type(m.returns)} {m.name}({_parameters(m.arguments)}) {{\n"
            f"{_body(m.returns)}\n    }}\n"
            for m in signature.methods
        ]
        if signature.kind is SignatureKind.DESIGN:
            members.insert(
                0, f"    public {name}({_parameters(signature.constructor)}) {{\n\n    }}\n"
            )
        return "".join(
            [*map(commented, supplied), f"class {name}{base} {{\n", "\n".join(members), "}\n"]
        )

    def _definition(self, node: str) -> str:
        text = (self.runtime / f"{SUPPLIED[node].replace('.', '/')}.java").read_text()
        return text[text.index("public class") :].replace("public ", "")

    def adapted(self, code: SourceText) -> SourceText:
        """Also drops `public` from classes, which would need files of their own names."""
        return (
            super().adapted(code).without(r"\bpublic\b(?=[\w\s]*\b(class|interface|enum|record)\b)")
        )

    def compile_arguments(self, tools: BuildTools) -> Command:
        return [*JAVAC, "-cp", tools.harness]

    def parse_errors(self, output: str, unit: CompilationUnit) -> Iterator[CompilerMessage]:
        for _, line, message, indent, notes in _ERROR.findall(output):
            details = [
                " ".join(note.split()) for note in notes.splitlines() if "location:" not in note
            ]
            text = self.plain("; ".join([message, *details[:3]]), unit).replace("; symbol:", ":")
            yield CompilerMessage(text, int(line), self.column(unit, int(line), len(indent) + 1))


def _parameters(parameters: Sequence[Parameter]) -> str:
    return ", ".join(f"{_type(parameter.type)} {parameter.name}" for parameter in parameters)


def _type(kind: Type) -> str:
    if kind.name == "api":
        return kind.refers_to
    if kind.item:
        item = _type(kind.item)
        boxed = _BOXED.get(item, item if kind.item.item else item[0].upper() + item[1:])
        return f"{item}[]" if kind.name == "array" else f"List<{boxed}>"
    return SUPPLIED.get(kind.name, _TYPES.get(kind.name, kind.name)).rpartition(".")[2]


def _body(returns: Type) -> str:
    blank = "new ArrayList<>()" if returns.name == "list" else _BLANKS.get(returns.name, "null")
    return "" if returns.name == "void" else f"        return {blank};"


JAVA = Java()
