"""This module reads the learner's own lists: text files that name a problem on each line."""

from contextlib import suppress
from pathlib import Path

from trainer.catalog.problem import LISTS
from trainer.catalog.tables import read_text
from trainer.errors import ContentError
from trainer.paths import data_dir

RESERVED = ("all", "none", *LISTS)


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


def read_lists() -> tuple[dict[str, tuple[str, ...]], tuple[str, ...]]:
    """Returns each list's lines, without blanks and comments, and why any could not be read."""
    lists, faults = {}, []
    for name, path in list_files().items():
        try:
            lines = map(str.strip, read_text(path).splitlines())
            lists[name] = tuple(line for line in lines if line and not line.startswith("# "))
        except ContentError as error:
            faults.append(str(error))
    return lists, tuple(faults)
