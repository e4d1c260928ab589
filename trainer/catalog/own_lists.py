"""This module reads the learner's own lists: text files that name a problem on each line."""

import re
from contextlib import suppress
from pathlib import Path

from trainer.catalog.problem import LISTS
from trainer.catalog.tables import read_text
from trainer.errors import ContentError
from trainer.paths import data_dir

RESERVED = ("all", "none", *LISTS)
_BULLET = re.compile(r"^(?:[-*•]\s+)?(?:\[[ xX]\]\s*)?")
_COMMENT = re.compile(r"^#(?!\d)|:$")


def lists_dir() -> Path:
    return data_dir() / "lists"


def list_files() -> dict[str, Path]:
    """Returns each list's file by its id, which is the file's name in lower case."""
    with suppress(OSError):
        paths = sorted(p for p in lists_dir().iterdir() if p.suffix.lower() == ".txt")
        found = {path.stem.lower(): path for path in paths if path.name[0] != "."}
        return {name: path for name, path in found.items() if name not in RESERVED}
    return {}


def list_titles() -> dict[str, str]:
    """Returns the title of every list by its id, the shipped ones first."""
    return LISTS | {name: path.stem for name, path in list_files().items()}


def name_on(line: str) -> str:
    """Gives the name on a line, without its bullet. A comment or a heading has none."""
    line = _BULLET.sub("", line.strip())
    return "" if _COMMENT.search(line) else line


def read_lists() -> tuple[dict[str, tuple[str, ...]], tuple[str, ...]]:
    """Returns the names on each list, and why any could not be read."""
    lists, faults = {}, []
    for name, path in list_files().items():
        try:
            lists[name] = tuple(filter(None, map(name_on, read_text(path).splitlines())))
        except ContentError as error:
            faults.append(str(error))
    return lists, tuple(faults)
