"""This module finds a language's compiler on PATH, and remembers what it found."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from trainer.errors import TrainerError
from trainer.paths import cache_dir, write_atomically

_ANSWER_SECONDS = 60
_LAUNCHER_SECONDS = 60 * 60
"""How long a launcher's answer is trusted. Asking every time would slow each submission."""


class MissingCompiler(TrainerError):
    """No usable compiler is on PATH. `fault` says why, and `advice` how to install one."""

    def __init__(self, fault: str, advice: str) -> None:
        super().__init__(fault, advice)
        self.fault, self.advice = fault, advice

    def __str__(self) -> str:
        return f"{self.fault} {self.advice}"


class Toolchain(NamedTuple):
    """A toolchain is a compiler that was found on this machine."""

    command: str
    """As it is on PATH."""
    path: str
    """The compiler itself, behind any proxy or launcher: those need the user's environment."""
    version: str
    files: str = ""
    """A stamp of the compiler's files, by which builds are told apart."""
    sanitized: bool = False
    """Whether programs are built with the sanitizer. The first build decides it."""

    @property
    def release(self) -> tuple[int, ...]:
        return _numbers(self.version)


class SmokeTest(NamedTuple):
    """A smoke test is a program of the harness alone. It exits with 0 if such programs run here."""

    build: Sequence[str | Path]
    program: Path
    environment: Mapping[str, str]


class Compiler(NamedTuple):
    """This says which compilers a language can use, and how to find and install one."""

    language: str
    least: dict[str, str]
    """The commands that will do, the best first, each with its oldest usable version."""
    inspect: Callable[[str], tuple[str, ...]]
    """From a command, the `path` and `version` of its Toolchain, then any more files that an
    upgrade changes. Raises LookupError or OSError."""
    on_linux: str
    on_macos: str
    smoke_test: Callable[[Toolchain, Path], SmokeTest] | None = None
    """For a language that has a sanitizer: its smoke test, given the folder of the harness."""

    def find(self, *, afresh: bool = False) -> Toolchain:
        """Returns the best compiler on PATH, or raises MissingCompiler.

        A launcher, such as a stub of macOS, rustup's proxy or a version manager's shim, can lead
        to another compiler while no file that we know changes. `afresh` asks it again.
        """
        faults = []
        for name, least in self.least.items():
            if not (command := shutil.which(name)):
                continue
            try:
                found = self._inspected(os.path.abspath(command), least, afresh)
            except (LookupError, OSError, subprocess.SubprocessError):
                faults.append(f"{command} does not work")
                continue
            if found.release >= _numbers(least):
                return found
            faults.append(f"{command} is version {found.version}")
        needed = " or ".join(f"{name} {least}+" for name, least in self.least.items())
        raise MissingCompiler(
            f"{self.language} needs {needed}, and {faults[0] if faults else 'none is on PATH'}.",
            f"To install it: {self.on_macos if sys.platform == 'darwin' else self.on_linux}",
        )

    def _inspected(self, command: str, least: str, afresh: bool) -> Toolchain:
        record = cache_dir() / "builds" / f"{os.path.basename(command)}.json"
        with suppress(OSError, ValueError, TypeError):
            answer, seen, asked = json.loads(record.read_bytes())
            known = _toolchain(command, *answer)
            recent = 0 <= time.time() - asked < _LAUNCHER_SECONDS
            trusted = recent and not afresh and known.release >= _numbers(least)
            if known.files == seen and (trusted or _is_no_launcher(known)):
                return known
        answer = self.inspect(command)
        found = _toolchain(command, *answer)
        with suppress(OSError):
            write_atomically(record, json.dumps([answer, found.files, time.time()]).encode())
        return found


def _toolchain(command: str, path: str, version: str, *more: str) -> Toolchain:
    return Toolchain(command, path, version, stamp(map(os.path.realpath, [command, path, *more])))


def _is_no_launcher(toolchain: Toolchain) -> bool:
    """Whether the command lies in the very folder that it named as the compiler's."""
    command, path = Path(toolchain.command).resolve(), Path(toolchain.path).resolve()
    return toolchain.command != toolchain.path and command.parent == path.parent


def stamp(files: Iterable[str | Path]) -> str:
    """Returns a text that changes when any of the files does."""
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
    """Returns the first version number in a text, or raises LookupError."""
    return str(re.findall(r"\d+(?:\.\d+)*", text)[0])


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))
