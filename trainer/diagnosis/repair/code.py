"""Names the two kinds of parsed code that the search edits."""

from trainer.grammar.tree import SyntaxTree
from trainer.judge.source import Source
from trainer.syntax.parsed_code import ParsedCode

Code = ParsedCode | SyntaxTree
"""Each has its `language`, `original`, `text` and `lines`, and reads an `edited` text."""


def read_code(source: Source) -> Code:
    if source.language == "python":
        return ParsedCode(source.text)
    return SyntaxTree(source.text, source.language)
