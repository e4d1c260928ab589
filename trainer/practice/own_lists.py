"""Makes and changes the learner's own lists."""

import re
from collections.abc import Iterable
from pathlib import Path

from trainer.catalog.own_lists import RESERVED, list_files, lists_dir, name_on
from trainer.catalog.problem import Problem
from trainer.catalog.tables import read_text
from trainer.errors import InputError, writing
from trainer.paths import write_atomically
from trainer.practice.learner import Learner
from trainer.practice.log.tracking import listed_slug

_NAME = re.compile(r"[^\W_](?:[\w .+-]{0,38}[\w+])?")


def list_path(name: str) -> Path:
    """Gives the file of a list, which may be a new one. Raises InputError for a bad name."""
    if not _NAME.fullmatch(name):
        raise InputError(
            f"A list cannot be called {name[:60]!r}. Use up to 40 letters, digits, spaces and "
            "hyphens, and start with a letter or a digit."
        )
    if name.lower() in RESERVED:
        raise InputError(f"The name {name!r} is taken by a built-in list. Choose another.")
    return list_files().get(name.lower(), lists_dir() / f"{name}.txt")


def add_lines(learner: Learner, name: str, lines: Iterable[str]) -> int:
    """Adds the problems that these lines name, making the list if need be. Counts the new ones."""
    path = list_path(name)
    kept = _lines(path)
    there = {_slug(learner, line) for line in kept}
    new = {slug: line for line in lines if (slug := _slug(learner, line)) and slug not in there}
    if new or not path.exists():
        _write(learner, path, [*kept, *new.values()])
    return len(new)


def add_to_list(learner: Learner, name: str, problem: Problem) -> bool:
    """Says whether the problem is new to the list."""
    has_page = problem.link and _slug(learner, problem.link) == problem.slug
    return bool(add_lines(learner, name, [problem.link if has_page else problem.slug]))


def remove_from_list(learner: Learner, name: str, problem: Problem) -> bool:
    """Says whether the problem was on the list. The file's other lines stay as they are."""
    path = list_path(name)
    if not path.exists():
        raise InputError(f"You have no list called {name!r}.")
    lines = _lines(path)
    kept = [line for line in lines if _slug(learner, line) != problem.slug]
    if kept != lines:
        _write(learner, path, kept)
    return kept != lines


def _lines(path: Path) -> list[str]:
    return read_text(path).splitlines() if path.exists() else []


def _slug(learner: Learner, line: str) -> str | None:
    try:
        return listed_slug(learner.catalog, name) if (name := name_on(line)) else None
    except ValueError:
        return None


def _write(learner: Learner, path: Path, lines: Iterable[str]) -> None:
    with writing(path):
        write_atomically(path, "".join(f"{line}\n" for line in lines).encode())
    learner.log.load_links()
