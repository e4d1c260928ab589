"""Wraps a starter in the learner's template for its language, from `templates/`."""

import ast
import re
import warnings
from contextlib import suppress
from pathlib import Path

from trainer.catalog.problem import Problem
from trainer.catalog.tables import read_text
from trainer.errors import ContentError
from trainer.judge.harness.loading import tidy
from trainer.judge.source import EXTENSIONS
from trainer.paths import data_dir
from trainer.practice.workspace import languages

MAX_TEMPLATE_CHARS = 64_000
_STARTER = "starter"
_FIELD = re.compile(r"\{\{ *([A-Za-z]+) *\}\}")


def templates_dir() -> Path:
    return data_dir() / "templates"


def starter(problem: Problem, language: str) -> str:
    """Gives the starter in its template, or bare if the template is missing or at fault."""
    with suppress(ContentError):
        return _templated(problem, language)
    return languages.starter(problem, language)


def fault(problem: Problem, language: str) -> str:
    """Says what is wrong with the language's template, if anything."""
    try:
        _templated(problem, language)
    except ContentError as error:
        return f"{error}. The template is not in use."
    return ""


def _templated(problem: Problem, language: str) -> str:
    bare = languages.starter(problem, language)
    if not (path := _file(language)):
        return bare
    if len(text := read_text(path)) > MAX_TEMPLATE_CHARS:
        raise ContentError(f"{path}: is past the limit of {MAX_TEMPLATE_CHARS:,} characters")
    above, below = _around_the_starter(path, text.split("\n"), _values(problem))
    filled = "\n".join([*above, bare.rstrip("\n"), *below])
    if language == "python":
        _require_python(path, filled, len(above), len(bare.splitlines()))
    return filled.strip("\n") + "\n"


def _file(language: str) -> Path | None:
    paths = sorted(templates_dir().glob("[!.]*"))
    found = [path for path in paths if EXTENSIONS.get(path.suffix.lower()) == language]
    if len(found) > 1:
        names = " and ".join(path.name for path in found)
        raise ContentError(f"{templates_dir()}: {names} are for one language; keep one of them")
    return found[0] if found else None


def _values(problem: Problem) -> dict[str, str]:
    return {
        "title": problem.title,
        "number": str(problem.number or ""),
        "slug": problem.slug,
        "difficulty": problem.difficulty,
    }


def _around_the_starter(
    path: Path, lines: list[str], values: dict[str, str]
) -> tuple[list[str], list[str]]:
    """Fills in the lines above the starter's and below it. Without one, all are above."""
    place = None
    for index, line in enumerate(lines):
        where = f"{path}: line {index + 1}"
        for field in _FIELD.finditer(line):
            name, alone = field[1].lower(), line.strip().lstrip("#/").strip() == field[0]
            if name == _STARTER:
                if place is not None or not alone:
                    raise ContentError(f"{where}: write {field[0]} once, on a line of its own")
                place = index
            # Other double braces are code, as in `vector<vector<int>> grid{{n}};`.
            elif name not in values and alone:
                known = ", ".join(f"{{{{{each}}}}}" for each in (_STARTER, *values))
                raise ContentError(f"{where}: {field[0]} is not one of {known}")
    lines = [
        _FIELD.sub(lambda field: values.get(field[1].lower(), field[0]), each) for each in lines
    ]
    if place is None:
        return [*"\n".join(lines).rstrip().split("\n"), ""], []
    return lines[:place], lines[place + 1 :]


def _require_python(path: Path, filled: str, above: int, own: int) -> None:
    """Raises ContentError for a syntax error, with its line as the template numbers it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(tidy(filled))
    except SyntaxError as error:
        line = error.lineno or 1
        line = line if line <= above else max(above + 1, line - own + 1)
        raise ContentError(f"{path}: line {line}: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise ContentError(f"{path}: is not Python: {error}") from None
