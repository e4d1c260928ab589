"""Notices when a working file is saved."""

from collections.abc import Callable, Iterator
from pathlib import Path
from threading import Event

from watchfiles import watch

from trainer.practice.workspace.working_file import stamp

_RECHECK_MS = 1000


def changes(path_of: Callable[[], Path], stop: Event) -> Iterator[None]:
    """Yields once at first, then whenever the file has changed, until `stop` is set."""
    folder = path_of().parent
    folder.mkdir(parents=True, exist_ok=True)
    seen = ""
    # Watching the folder follows editors that save by renaming. The timeout catches what the
    # system never reports, such as a save on a Windows drive under WSL.
    for _ in watch(
        folder,
        watch_filter=None,
        step=30,
        stop_event=stop,
        rust_timeout=_RECHECK_MS,
        yield_on_timeout=True,
        recursive=False,
    ):
        if (now := stamp(path_of())) and now != seen:
            seen = now
            yield None
