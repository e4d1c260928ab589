"""Sets up the standard streams, so that no command has to think about where its text goes."""

import errno
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TextIO

import click

from trainer.errors import InputError
from trainer.text import printable

_OUTPUT, _ERRORS = 1, 2
_MOST_PIPED = 2_000_000
_READER_LEFT = 141
"""The exit code that a shell gives a program whose pipe was closed."""


def guard_streams() -> None:
    """Escapes what an output's encoding lacks, and turns a failed write into a plain ending."""
    # A closed descriptor would go to the next file that is opened. Writing to these still fails.
    while (spare := os.open(os.devnull, os.O_RDONLY)) <= _ERRORS:
        os.set_inheritable(spare, True)
    os.close(spare)
    sys.stdin = sys.stdin or io.StringIO()
    sys.stdout, sys.stderr = _reopened(_OUTPUT, sys.stdout), _reopened(_ERRORS, sys.stderr)


def _reopened(descriptor: int, stream: TextIO | None) -> TextIO:
    writer = _Writer(io.FileIO(descriptor, "w", closefd=False))
    encoding = stream.encoding if stream else "utf-8"
    by_line = descriptor == _ERRORS or writer.isatty()
    return io.TextIOWrapper(writer, encoding, "backslashreplace", line_buffering=by_line)


class _Writer(io.BufferedWriter):
    """Ends the command if its output cannot be written. A lost remark or warning ends nothing."""

    def write(self, data: Any, /) -> int:
        with self._reporting():
            super().write(data)
        return len(data)

    def flush(self) -> None:
        with self._reporting():
            super().flush()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            with open(os.devnull, "wb") as nowhere:  # what is still buffered must not fail again
                os.dup2(nowhere.fileno(), self.fileno())
            if self.fileno() == _ERRORS:
                return
            if error.errno == errno.EPIPE:
                sys.exit(_READER_LEFT)
            reason = "it is closed" if error.errno == errno.EBADF else error.strerror
            raise InputError(f"Cannot write the output: {reason}.") from None


def in_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def typed_or_piped(text: str) -> str:
    """Gives an argument's text, or standard input for `-`."""
    if text != "-":
        return text
    try:
        piped = sys.stdin.read(_MOST_PIPED + 1)
        piped.encode()
    except (OSError, UnicodeError):
        raise InputError("Standard input is not UTF-8 text.") from None
    if len(piped) > _MOST_PIPED:
        raise InputError(f"Standard input is past the limit of {_MOST_PIPED:,} characters.")
    return piped.removeprefix("\ufeff")


def remark(text: str) -> None:
    """Prints on standard error, which leaves standard output to scripts."""
    if text:
        click.secho(printable(text), fg="yellow", err=True)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        remark(f"Warning: {warning}")
