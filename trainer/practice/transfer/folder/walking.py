"""Finds the files of a folder that may be solutions, and reads them."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from trainer.errors import InputError
from trainer.judge.source import MAX_SOURCE_BYTES
from trainer.practice.log.events import CODE_SUFFIXES

MAX_FILES = 200_000
MAX_BYTES = 200 << 20
_NOT_THEIRS = {
    *("node_modules", "venv", "site-packages", "__pycache__", "__macosx", "vendor", "third_party"),
    *("build", "dist", "target", "obj", "cmakefiles", "test", "tests", "__tests__"),
}
_PAGES = ("readme.md", "notes.md")


@dataclass
class Found:
    """Holds what a folder has. Paths are within it."""

    code: dict[PurePosixPath, str] = field(default_factory=dict)
    clones: dict[PurePosixPath, Path | None] = field(default_factory=dict)
    """The top of the clone that each file of code is in."""
    readmes: dict[PurePosixPath, str] = field(default_factory=dict)
    notes: dict[PurePosixPath, str] = field(default_factory=dict)
    """Both are by folder."""
    passed_over: dict[str, list[PurePosixPath]] = field(default_factory=lambda: defaultdict(list))
    """By the reason."""
    size: int = 0

    def count(self, size: int) -> None:
        self.size += size
        if self.size > MAX_BYTES:
            raise InputError(f"it holds more than {MAX_BYTES >> 20} MB of code. Import a part.")


def walk(root: Path) -> Found:
    """Reads the code and the pages beside it. It follows no symbolic link."""
    found = Found()
    for path, entry, clone in _files(root, found):
        page = path.name.lower()
        if not (page in _PAGES or is_code(path)):
            continue
        try:
            with open(entry.path, "rb") as file:
                data = file.read(MAX_SOURCE_BYTES + 1)
        except OSError:
            found.passed_over["unreadable"].append(path)
            continue
        found.count(len(data))
        text = as_text(data)
        if len(data) > MAX_SOURCE_BYTES:
            found.passed_over[f"past {MAX_SOURCE_BYTES >> 10} KB"].append(path)
        elif page in _PAGES:
            (found.notes if page == "notes.md" else found.readmes)[path.parent] = text
        elif text:
            found.code[path], found.clones[path] = text, clone
        elif path.stem != "__init__":
            found.passed_over["empty, or not UTF-8 text"].append(path)
    return found


def is_code(path: PurePosixPath) -> bool:
    return path.suffix.lower() in CODE_SUFFIXES and not any(map(_is_skipped, path.parts))


def as_text(data: bytes) -> str:
    """Gives the same text whatever a checkout did to line ends. It is empty if there is none."""
    text = data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n").replace("\r", "\n")
    return text if text.strip() and "\0" not in text else ""


def _is_skipped(name: str) -> bool:
    return name.startswith(".") or name.lower() in _NOT_THEIRS


def _files(
    root: Path, found: Found
) -> Iterator[tuple[PurePosixPath, os.DirEntry[str], Path | None]]:
    above = next((folder for folder in root.parents if os.path.exists(folder / ".git")), None)
    pending, seen = [(root, PurePosixPath(), above)], 0
    while pending:
        folder, within, clone = pending.pop()
        try:
            entries = {entry.name: entry for entry in os.scandir(folder)}
        except OSError:
            if folder == root:
                raise
            found.passed_over["unreadable"].append(within)
            continue
        if folder != root and entries.keys() & {"pyvenv.cfg", "conda-meta"}:
            continue
        if (seen := seen + len(entries)) > MAX_FILES:
            raise InputError(f"it holds more than {MAX_FILES:,} files. Import a part.")
        clone = folder if ".git" in entries else clone
        for name, entry in sorted(entries.items()):
            path = within / normalize("NFC", name)
            if _is_skipped(name):
                continue
            if entry.is_symlink():
                found.passed_over["a symbolic link"].append(path)
            elif entry.is_dir():
                pending.append((Path(entry.path), path, clone))
            elif entry.is_file():
                yield path, entry, clone
