"""Moves drafts into the log before it is shared or changed, and back out of it afterwards.

Which attempt is open, and with what code, then follows from the log alone. So two machines that
have the same events have the same draft.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from trainer.errors import InputError
from trainer.paths import data_dir
from trainer.practice import working_file
from trainer.practice.drafts import Drafts, drafts_of
from trainer.practice.log.events import Code, Kept
from trainer.practice.log.history import History
from trainer.practice.log.page import Page
from trainer.store.queries import Desk


def unlogged_drafts(page: Page) -> Iterator[tuple[str, Kept]]:
    """Finds what the log lacks of every attempt that is open on this machine, with its subject."""
    for slug in page.queries.subjects_at_desks():
        for drafts in at_desks(page, slug, page.history(slug)):
            yield from ((slug, kept) for kept in drafts.unlogged(page))


def unlogged_working_files(page: Page) -> Iterator[tuple[str, Kept]]:
    """Finds the other code that is only on disk, such as a file that was edited after its grade."""
    for slug in sorted(path.name for path in data_dir().glob("work/[!.*?]*")):
        history = page.history(slug)
        known = {None, *(text for trail in history.attempts for text in trail.texts)}
        attempts = {trail.opened.folder: trail.id for trail in history.attempts if trail.opened}
        for folder in sorted(path.name for path in working_file.problem_folder(slug).glob("*")):
            drafts = Drafts(slug, attempts.get(folder, folder), folder, page.catalog.get(slug))
            for language, path in working_file.existing(slug, folder).items():
                with suppress(InputError):
                    text = working_file.read(path)
                    if text in known or language in page.queries.drafts(drafts.attempt):
                        continue
                    if text and text != drafts.starter(language):
                        edited = min(working_file.modified(path), page.now)
                        yield slug, Kept(drafts.attempt, Code(language, text), edited)


def at_desks(page: Page, slug: str, history: History) -> list[Drafts]:
    here = page.queries.attempts_at_desks()
    return [drafts_of(page, slug, t) for t in history.attempts if t.id in here and t.opened]


def catch_up(page: Page, slug: str) -> list[Callable[[], None]]:
    """Follows the log, if the attempt that it has open is not the one that is open here."""
    history = page.history(slug)
    here = at_desks(page, slug, history)
    if [drafts.attempt for drafts in here] == [trail.id for trail in history.unfinished[:1]]:
        return []
    for drafts in here:
        for kept in drafts.unlogged(page):
            page.add(slug, kept)
    return follow_log(page, slug)


def follow_log(page: Page, slug: str, outdated: Collection[str] = ()) -> list[Callable[[], None]]:
    """Makes a problem's drafts those of the log, which must hold every draft from here.

    A working file is replaced only if its text is in the log, or in `outdated`. Call the results
    to write the files, once the transaction is committed.
    """
    history = page.history(slug)
    trail = history.open
    desk = page.queries.desk(trail.id) if trail else None
    before = page.queries.drafts(trail.id) if trail else {}
    for drafts in at_desks(page, slug, history):
        page.queries.clear_desk(drafts.attempt)
    if not (trail and trail.opened and page.catalog.get(slug)):
        return []
    drafts, writes = drafts_of(page, slug, trail), list[Callable[[], None]]()
    known = {*outdated, *(text for each in history.attempts for text in each.texts)}
    desk = desk or Desk(trail.id, trail.opened.code.language, 0.0, timed=False)
    for language in {*before, *trail.latest, *working_file.existing(slug, drafts.folder)}:
        path, draft = drafts.path(language), drafts.logged(trail, language)
        if language not in before or before[language].text != draft.text:
            desk = replace(desk, timed=False)
        with suppress(InputError):
            if working_file.read(path) in (*known, drafts.starter(language)):
                draft = replace(draft, replaces=working_file.stamp(path))
        if language in before and before[language].replaces == working_file.stamp(path):
            draft = replace(draft, replaces=before[language].replaces)
        page.queries.put_draft(draft)
        writes.append(partial(drafts.publish, drafts.reconcile(page, language)))
    if trail.last_edit and not desk.timed:
        desk = replace(desk, language=trail.last_edit.source.language)
    page.queries.put_desk(desk)
    return writes
