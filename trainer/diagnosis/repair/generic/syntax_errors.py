"""Makes the edits of text that does not parse: a colon, a bracket, an indent, a foreign habit."""

import ast
import re
import warnings
from collections.abc import Iterator

from trainer.splices import Splice, apply_splices
from trainer.syntax.edits import Edit, EditKind
from trainer.syntax.parsed_code import ParsedCode

_REPLACEMENTS = (
    (r"(?<=[^\s:])(?=\s*(#.*)?$)", ":"),
    (r"(?<![=!<>+\-*/])=(?!=)", "=="),
    (r"\belse\s+if\b|\belse(?= \w)", "elif"),
    (r"\belif(?=\s*:)", "else"),
    (r"&&", "and"),
    (r"\|\|", "or"),
    (r"!(?!=) ?", "not "),
    (r"\+\+", " += 1"),
    (r"--", " -= 1"),
    (r"=>", ">="),
    (r"=<", "<="),
    (r"(?<=[\w)\]])(?= [\w(\[])", ","),
    (r"(?<=[\w)\]])(?=\W|$)", ")"),
    (r"(?<=[\w)\]])(?=\W|$)", "]"),
    (r"\)", "]"),
    (r"\]", ")"),
    (r"[()\[\]:;]", ""),
)
_LONGEST = 20_000


def syntax_edits(code: ParsedCode) -> Iterator[Edit]:
    """Yields the edits after which the text parses, or fails only further down."""
    if len(code.text) > _LONGEST or not (error := _error_line(code.text)):
        return
    written = [n for n, text in enumerate(code.lines[:error], 1) if text.strip()]
    indents = sorted({re.sub(r"\S.*", "", text) for text in code.lines if text.strip()})
    for line in written[:-3:-1]:
        start, text = code.line_starts[line - 1], code.lines[line - 1]
        indent = len(text) - len(text.lstrip())
        splices = [
            Splice(start + found.start(), start + found.end(), new)
            for pattern, new in _REPLACEMENTS
            for found in list(re.finditer(pattern, text))[::-1]
        ]
        deeper = text[:indent] + code.indent_step
        splices += [Splice(start, start + indent, other) for other in (*indents, deeper)]
        for splice in splices:
            later = _error_line(apply_splices(code.text, [splice]) or "")
            if not later or later > error + 1:
                kind = EditKind.SYNTAX
                yield Edit((splice,), line, kind.value, kind, cost=1 + bool(later))


def _error_line(text: str) -> int | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text)
    except SyntaxError as error:
        return error.lineno
    except (ValueError, RecursionError, MemoryError):
        pass
    return None
