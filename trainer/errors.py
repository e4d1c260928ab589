"""Defines the errors that a learner reads: each says what happened, where, and what to do next."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class TrainerError(Exception):
    """Reports a failure of the trainer or the machine, which never changes a grade."""

    exit_code = 3


class InputError(TrainerError):
    """Something that the learner typed or handed over cannot be used."""

    exit_code = 2


class ContentError(TrainerError):
    """A file of a problem or of the teaching material is at fault; the message names it."""


class JudgeError(TrainerError):
    """The harness or a runtime broke down."""

    def __init__(self, reason: str) -> None:
        text = " ".join(reason.split())[:300]
        super().__init__(f"The judge itself failed, through no fault of your code: {text}")


class Cancelled(Exception):
    """The learner stopped the run."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write `path` into an error that names it."""
    try:
        yield
    except OSError as error:
        raise TrainerError(f"Cannot write {path}: {error.strerror}.") from None
