"""This module runs TypeScript as JavaScript, once its types are stripped. They are not checked."""

from collections.abc import Iterator

from trainer.catalog.signature import Signature
from trainer.grammar.nodes import line_of, walk
from trainer.grammar.tree import SyntaxTree
from trainer.judge.languages.compiled.adapter import BuildTools, CompilationUnit
from trainer.judge.languages.compiled.compile_errors import CompilerMessage
from trainer.judge.languages.node import starters, stripping
from trainer.judge.languages.node.adapter import JavaScript, node

_STRIPS_TYPES = (22, 13)
_NOT_TYPES = {"internal_module": "a namespace", "decorator": "a decorator"}
_NEEDS_NEWER = "a syntax error; if this is valid TypeScript, it needs Node 22.13 or newer"


class TypeScript(JavaScript):
    """This is the adapter of TypeScript."""

    id = "typescript"
    title = "TypeScript"
    extension = ".ts"
    reference_extension = JavaScript.extension
    compiler = node(title)

    def starter(self, signature: Signature) -> str:
        return starters.starter(signature, typed=True)

    def runnable(self, tools: BuildTools, text: str) -> tuple[str, str]:
        text = stripping.with_types_only(text)
        if tools.toolchain.release >= _STRIPS_TYPES:
            return ".ts", text
        return ".js", stripping.without_types(text) or text

    def parse_errors(self, output: str, unit: CompilationUnit) -> Iterator[CompilerMessage]:
        """An older Node would blame the first type, where the fault kept them from being cut."""
        tree = SyntaxTree(unit.code.text, self.id)
        for found in (each for each in walk(tree.root) if each.type in _NOT_TYPES):
            yield CompilerMessage(f"{_NOT_TYPES[found.type]} cannot be run here", line_of(found))
        if (line := tree.error_line) and self.toolchain().release < _STRIPS_TYPES:
            yield CompilerMessage(_NEEDS_NEWER, line)
        else:
            yield from super().parse_errors(output, unit)


TYPESCRIPT = TypeScript()
