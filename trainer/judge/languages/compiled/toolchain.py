"""Finds a language's compiler on PATH, and remembers what it found."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from trainer.errors import TrainerError
from trainer.paths import cache_dir, write_atomically

_ANSWER_SECONDS = 60


class MissingCompiler(TrainerError):
    pass


class Toolchain(NamedTuple):
    command: str
    """As it is on PATH."""
    path: str
    """The compiler itself, behind any proxy or launcher: those need the user's environment."""
    version: str

    @property
    def release(self) -> tuple[int, ...]:
        return _numbers(self.version)


class Compiler(NamedTuple):
    language: str
    least: dict[str, str]
    """The commands that will do, the best first, each with its oldest usable version."""
    inspect: Callable[[str], tuple[str, str]]
    """From a command, the `path` and `version` of its Toolchain. Raises LookupError or OSError."""
    on_linux: str
    on_macos: str

    def find(self, *, afresh: bool = False) -> Toolchain:
        """Raises MissingCompiler, which says how to install one."""
        faults = []
        for name, least in self.least.items():
            if not (command := shutil.which(name)):
                continue
            try:
                found = self._inspected(os.path.abspath(command), afresh)
            except (LookupError, OSError, subprocess.SubprocessError):
                faults.append(f"{command} does not work")
                continue
            if found.release >= _numbers(least):
                return found
            faults.append(f"{command} is version {found.version}")
        needed = " or ".join(f"{name} {least}+" for name, least in self.least.items())
        raise MissingCompiler(
            f"{self.language} needs {needed}, and {faults[0] if faults else 'none is on PATH'}. "
            f"To install it: {self.on_macos if sys.platform == 'darwin' else self.on_linux}"
        )

    def _inspected(self, command: str, afresh: bool) -> Toolchain:
        record = cache_dir() / "builds" / f"{os.path.basename(command)}.json"
        with suppress(OSError, ValueError):
            path, version, seen = json.loads(record.read_bytes())
            if not afresh and seen == stamp([command, path]):
                return Toolchain(command, path, version)
        path, version = self.inspect(command)
        data = json.dumps([path, version, stamp([command, path])]).encode()
        with suppress(OSError):
            write_atomically(record, data)
        return Toolchain(command, path, version)


def stamp(files: Iterable[str | Path]) -> str:
    """Changes when any of the files does."""
    return " ".join(f"{file} {(s := os.stat(file)).st_size} {s.st_mtime_ns}" for file in files)


def ask(*command: str) -> str:
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        timeout=_ANSWER_SECONDS,
        check=True,
    )
    return done.stdout + done.stderr


def version_in(text: str) -> str:
    """Raises LookupError if there is none."""
    return str(re.findall(r"\d+(?:\.\d+)*", text)[0])


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))
