"""This module caches the folders of finished builds, and evicts the least recently used."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from trainer.paths import cache_dir

_SIZE = "size"
"""Left in a finished folder: measuring them all would add a tenth to a Rust submission."""
_BUSY_SECONDS = 600


class BuildCache(NamedTuple):
    """A build cache is one directory of builds by key, bounded in their number and total size."""

    name: str
    most_folders: int
    most_bytes: int

    @property
    def path(self) -> Path:
        return cache_dir() / "builds" / self.name

    def find(self, key: str) -> Path | None:
        try:
            os.utime(self.path / key)
        except FileNotFoundError:
            return None
        return self.path / key

    def holds(self, prefix: str) -> bool:
        """Tells whether any key starts with the prefix."""
        return any(entry.exists() for entry in self.path.glob(f"{prefix}*"))

    def used_within(self, seconds: float) -> bool:
        """Tells whether any entry was used, or was being built, in the last `seconds`."""
        return any(time.time() - _last_use(str(entry)) < seconds for entry in self.path.glob("*"))

    def make(self, keys: Sequence[str], fill: Callable[[Path], object]) -> Path:
        """Makes one new folder, to be found under every key. If `fill` raises, none is kept."""
        self.path.mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(dir=self.path, prefix="build-")).resolve()
        try:
            fill(folder)
            (folder / _SIZE).write_text(str(_size(str(folder))))
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        self._make_room(folder)
        for key in keys:
            link = self.path / f"{folder.name}.link"
            link.symlink_to(folder.name)
            link.replace(self.path / key)
        return self.path / keys[0]

    def _make_room(self, newest: Path) -> None:
        entries = list(os.scandir(newest.parent))
        folders = [
            e.path for e in entries if e.is_dir(follow_symlinks=False) and not _is_busy(e.path)
        ]
        kept = [_size(str(newest))]
        for folder in sorted({*folders} - {str(newest)}, key=_last_use, reverse=True):
            size = _size(folder)
            if len(kept) < self.most_folders and sum(kept) + size <= self.most_bytes:
                kept.append(size)
            else:
                shutil.rmtree(folder, ignore_errors=True)
        for entry in entries:
            if entry.is_symlink() and not os.path.exists(entry):
                Path(entry).unlink(missing_ok=True)


def _is_busy(folder: str) -> bool:
    """Tells whether another process may still be building in the folder."""
    return (
        not os.path.exists(f"{folder}/{_SIZE}") and time.time() - _last_use(folder) < _BUSY_SECONDS
    )


def _last_use(folder: str) -> float:
    with suppress(FileNotFoundError):  # another process is making room too
        return os.stat(folder).st_mtime
    return 0.0


def _size(folder: str) -> int:
    with suppress(OSError, ValueError), open(f"{folder}/{_SIZE}", "rb") as file:
        return int(file.read())
    size = 0
    for parent, _, names in os.walk(folder):
        with suppress(FileNotFoundError):
            size += sum(os.stat(f"{parent}/{name}").st_size for name in names)
    return size


PROGRAMS = BuildCache("programs", most_folders=100, most_bytes=20 << 20)
HARNESSES = BuildCache("harnesses", most_folders=16, most_bytes=16 << 20)
LARGE_PRECOMPILED = BuildCache("bulky", most_folders=1, most_bytes=90 << 20)
"""Room for one precompiled header or class archive. Two would take most of the cache.

Its folder keeps this name so that what an earlier version left there is still evicted.
"""
