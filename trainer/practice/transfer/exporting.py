"""Writes the whole log out."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from trainer.errors import ContentError, InputError, TrainerError
from trainer.practice.drafts import open_drafts
from trainer.practice.learner import Learner
from trainer.practice.log.events import SETTINGS, Configured, Fact, Kept
from trainer.practice.settings import settings_text
from trainer.practice.transfer.lines import to_line


def export_lines(learner: Learner) -> Iterator[str]:
    """Drafts and settings join the log first, so that they travel with it."""
    outside, unsaved = _outside_the_log(learner), []
    try:
        if outside:
            with learner.journal.write() as page:
                for subject, fact in outside:
                    page.add(subject, fact)
    except TrainerError:  # an export is the way out of a full disk, so it must not need one
        unsaved = outside
    with learner.journal.read() as page:
        yield from map(to_line, page.queries.everything())
        yield from (to_line(page.stamp(subject, fact).to_record()) for subject, fact in unsaved)


def export_file(learner: Learner, path: Path, force: bool = False) -> int:
    """The number of events written. An earlier export is replaced only once this one is whole."""
    try:
        in_place = path.exists() and not path.is_file()
        target = path if in_place else path.resolve()
        if target.is_file():
            _refuse_to_replace(learner, target, force)
        partial = target if in_place else target.with_name(f".{target.name}.{os.getpid()}")
        try:
            with partial.open("w", encoding="ascii") as file:
                written = sum(1 for line in export_lines(learner) if file.write(line))
            if not in_place:
                partial.replace(target)
        finally:
            if not in_place:
                partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    return written


def _refuse_to_replace(learner: Learner, path: Path, force: bool) -> None:
    if path.samefile(learner.journal.database.path):
        raise InputError(f"{path} is the trainer's own database. Choose another name.")
    with path.open("rb") as file:
        if not force and not b'{"id":'.startswith(file.read(6)):
            raise InputError(f"{path} exists, and is not an export. Add --force to replace it.")


def _outside_the_log(learner: Learner) -> list[tuple[str, Fact]]:
    found: list[tuple[str, Fact]] = []
    with learner.journal.read() as page:
        for slug in page.queries.subjects_at_desks():
            problem = learner.catalog.get(slug)
            if problem and (drafts := open_drafts(page, problem)):
                found += [(slug, Kept(drafts.attempt, code)) for code in drafts.unlogged(page)]
        logged = [event.fact for event in page.events(SETTINGS)[-1:]]
    with suppress(ContentError):
        if (text := settings_text()) and [Configured(text)] != logged:
            found.append((SETTINGS, Configured(text)))
    return found
