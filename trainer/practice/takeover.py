"""Brings an own problem's summary and working files to the slug under which we now have it."""

import shutil
from contextlib import suppress

from trainer.judge.source import EXTENSIONS
from trainer.practice.log.event_log import EventLog
from trainer.practice.workspace import working_file


def carry_over(event_log: EventLog) -> None:
    for old, new in event_log.catalog.renamed.items():
        with event_log.read() as log:
            if old not in log.queries.summaries():
                continue
        _copy_working_files(old, new)
        with event_log.write() as log:
            log.queries.remove_summary(old)
            log.mark_changed([new])


def _copy_working_files(old: str, new: str) -> None:
    """The old ones stay, since an editor may have them open."""
    for path in filter(working_file.is_working_path, working_file.problem_folder(old).glob("*/*")):
        target = working_file.working_path(new, path.parent.name, EXTENSIONS[path.suffix])
        with suppress(OSError):  # the database has the draft too
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(path, target)
