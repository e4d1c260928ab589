"""Exports all that the learner made, after adding their drafts, files and settings to the log."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from trainer.errors import ContentError, InputError, TrainerError
from trainer.practice.learner import Learner
from trainer.practice.log.events import FILES, SETTINGS, Configured, Fact
from trainer.practice.log.transaction import LogTransaction
from trainer.practice.saving_settings import portable_settings_text
from trainer.practice.transfer.files import unlogged_files
from trainer.practice.transfer.lines import MAX_BYTES, read_lines, to_line
from trainer.practice.workspace.draft_sync import unlogged_drafts, unlogged_working_files
from trainer.text import plural


@dataclass(frozen=True)
class Export:
    """Holds the lines of an export, and the files that it could not take."""

    lines: Iterator[str]
    left_out: list[Path]
    """Files of the learner's that are unreadable, too large or too deep."""


def export(learner: Learner) -> Export:
    with learner.log.read() as log:
        files, left_out = unlogged_files(log)
        outside = [*_unlogged_code(log), *((FILES, saved) for saved in files), *_settings(log)]
    with suppress(TrainerError):  # an export is the way out of a full disk, so it must not need one
        if outside:
            with learner.log.write() as log:
                for subject, fact in outside:
                    log.add(subject, fact)
        outside = []
        learner.log.summaries()  # notes the work of a wrong clock, for the other machine too
    return Export(_lines(learner, outside), left_out)


def export_file(learner: Learner, path: Path, force: bool = False) -> tuple[int, list[Path]]:
    """Writes an export whole or not at all. Gives its number of events, and what was left out."""
    try:
        in_place = path.exists() and not path.is_file()
        target = path if in_place else path.resolve()
        if target.is_file():
            _refuse_to_replace(learner, target, force)
        partial = target if in_place else target.with_name(f".{target.name}.{os.getpid()}")
        exported = export(learner)
        try:
            with partial.open("w", encoding="ascii") as file:
                written = sum(1 for line in exported.lines if file.write(line))
                if not in_place:
                    file.flush()
                    os.fsync(file.fileno())
                    partial.replace(target)
        finally:
            if not in_place:
                partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    return written, exported.left_out


def _lines(learner: Learner, unsaved: list[tuple[str, Fact]]) -> Iterator[str]:
    with learner.log.read() as log:
        yield from map(to_line, log.queries.everything())
        yield from (to_line(log.new_event(subject, fact).to_record()) for subject, fact in unsaved)


def _refuse_to_replace(learner: Learner, path: Path, force: bool) -> None:
    """Raises InputError unless the file is an export whose every event is in the log."""
    if path.samefile(learner.log.database.path):
        raise InputError(f"{path} is the trainer's own database. Choose another name.")
    if force:
        return
    with learner.log.read() as log:
        known = log.queries.ids()
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        try:
            records = read_lines(iter(lambda: file.readline(MAX_BYTES), ""))
            lacking = sum(record.id not in known for record in records)
        except InputError as error:
            raise InputError(
                f"{path} exists, and is not an export that can be read here: {error} "
                "Choose another name, or add --force to replace it."
            ) from None
    if lacking:
        raise InputError(
            f"{path} holds {plural(lacking, 'event')} that your log here lacks, so it was left as "
            "it is. Import it first, choose another name, or add --force to replace it."
        )


def _unlogged_code(log: LogTransaction) -> list[tuple[str, Fact]]:
    return [*unlogged_working_files(log), *unlogged_drafts(log)]


def _settings(log: LogTransaction) -> list[tuple[str, Fact]]:
    logged = [event.fact for event in log.events(SETTINGS)[-1:]]
    with suppress(ContentError):
        if (text := portable_settings_text()).strip() and [Configured(text)] != logged:
            return [(SETTINGS, Configured(text))]
    return []
