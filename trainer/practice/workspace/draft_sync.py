"""Moves drafts into the log before it is shared or changed, and back out of it afterwards.

Which attempt is open, and with what code, then follows from the log alone. So two machines that
have the same events have the same draft.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from trainer.errors import InputError
from trainer.judge.source import Source
from trainer.paths import data_dir
from trainer.practice.log.events import DraftKept
from trainer.practice.log.history import History
from trainer.practice.log.transaction import LogTransaction
from trainer.practice.workspace import work_folder, working_file
from trainer.practice.workspace.drafts import AttemptDrafts, drafts_of
from trainer.store.queries import OpenAttempt


def unlogged_drafts(log: LogTransaction) -> Iterator[tuple[str, DraftKept]]:
    """Finds what the log lacks of every attempt that is open on this machine, with its subject."""
    for slug in log.queries.subjects_open_here():
        for drafts in open_here(log, slug, log.history(slug)):
            yield from ((slug, kept) for kept in drafts.unlogged(log))


def unlogged_working_files(log: LogTransaction) -> Iterator[tuple[str, DraftKept]]:
    """Finds the other code that is only on disk, such as a file that was edited after its grade."""
    for slug in sorted(path.name for path in data_dir().glob("work/[!.*?]*")):
        folders = sorted(path.name for path in working_file.problem_folder(slug).glob("*"))
        yield from ((slug, kept) for kept in _only_on_disk(log, slug, log.history(slug), folders))


def unlogged_overtaken_edits(log: LogTransaction) -> Iterator[tuple[str, DraftKept]]:
    """Finds edits of an open problem in the file of an attempt that another has overtaken."""
    for slug in log.queries.subjects_open_here():
        history = log.history(slug)
        edits = _only_on_disk(log, slug, history, _overtaken_folders(history))
        yield from ((slug, kept) for kept in edits)


def open_here(log: LogTransaction, slug: str, history: History) -> list[AttemptDrafts]:
    here = log.queries.attempts_open_here()
    return [
        drafts_of(log, slug, each) for each in history.attempts if each.id in here and each.opened
    ]


def catch_up(log: LogTransaction, slug: str) -> list[Callable[[], None]]:
    """Brings the drafts up to date if another machine, or an overtaken file, has changed them."""
    history = log.history(slug)
    here = open_here(log, slug, history)
    overtaken_edits = list(_only_on_disk(log, slug, history, _overtaken_folders(history)))
    if not overtaken_edits and [d.attempt for d in here] == [a.id for a in history.unfinished[:1]]:
        return []
    for kept in [*overtaken_edits, *(kept for drafts in here for kept in drafts.unlogged(log))]:
        log.add(slug, kept)
    return follow_log(log, slug)


def follow_log(
    log: LogTransaction, slug: str, outdated: Collection[str] = ()
) -> list[Callable[[], None]]:
    """Makes a problem's drafts those of the log, which must hold every draft from here.

    A working file is replaced only if its text is in the log, or in `outdated`. Call the results
    to write the files, once the transaction is committed.
    """
    history = log.history(slug)
    replay = history.open
    state = log.queries.open_attempt(replay.id) if replay else None
    before = log.queries.drafts(replay.id) if replay else {}
    for drafts in open_here(log, slug, history):
        log.queries.clear_open_attempt(drafts.attempt)
    if not (replay and replay.opened and log.catalog.get(slug)):
        return []
    drafts, writes = drafts_of(log, slug, replay), list[Callable[[], None]]()
    writes.append(partial(work_folder.place_if_possible, slug, drafts.folder))
    known = {*outdated, *history.texts}
    state = state or OpenAttempt(replay.id, replay.opened.code.language, 0.0, timed=False)
    for language in {*before, *replay.latest, *working_file.existing(slug, drafts.folder)}:
        path, draft = drafts.path(language), drafts.logged(replay, language)
        if language not in before or before[language].text != draft.text:
            state = replace(state, timed=False)
        with suppress(InputError):
            if working_file.read(path) in (*known, *drafts.starters(language)):
                draft = replace(draft, replaces=working_file.stamp(path))
        if language in before and before[language].replaces == working_file.stamp(path):
            draft = replace(draft, replaces=before[language].replaces)
        log.queries.put_draft(draft)
        writes.append(partial(drafts.publish, drafts.reconcile(log, language)))
    # An editor may still have an overtaken attempt's file open. Its next save counts as an edit.
    for folder in _overtaken_folders(history):
        for language, path in working_file.existing(slug, folder).items():
            with suppress(InputError):
                text = drafts.logged(replay, language).text
                if (old := working_file.read(path)) != text and old in known:
                    writes.append(partial(working_file.write, path, text))
    if replay.last_edit and not state.timed:
        state = replace(state, language=replay.last_edit.source.language)
    log.queries.put_open_attempt(state)
    return writes


def _overtaken_folders(history: History) -> list[str]:
    first, *others = [each.opened.folder for each in history.unfinished if each.opened] or [""]
    return [folder for folder in others if folder != first]


def _only_on_disk(
    log: LogTransaction, slug: str, history: History, folders: list[str]
) -> Iterator[DraftKept]:
    known = {None, *history.texts}
    attempts = {replay.opened.folder: replay.id for replay in history.attempts if replay.opened}
    for folder in folders:
        drafts = AttemptDrafts(slug, attempts.get(folder, folder), folder, log.catalog.get(slug))
        for language, path in working_file.existing(slug, folder).items():
            with suppress(InputError):
                text = working_file.read(path)
                if text in known or language in log.queries.drafts(drafts.attempt):
                    continue
                if text and text not in drafts.starters(language):
                    edited = min(working_file.modified(path), log.now)
                    yield DraftKept(drafts.attempt, Source(text, language), edited)
