"""The file that the learner's own editor works on."""

from collections.abc import Callable, Iterator
from pathlib import Path
from threading import Event

from trainer.catalog.problem import Problem
from trainer.errors import TrainerError
from trainer.judge.languages.registry import language
from trainer.judge.source import read_source
from trainer.paths import data_dir, write_atomically

_RECHECK_MS = 1000


def working_path(problem: Problem, folder: str, language_id: str) -> Path:
    """Each attempt has a folder of its own, so no earlier file is ever written over."""
    name = problem.slug.replace("-", "_") + language(language_id).extension
    return data_dir() / "work" / problem.slug / folder / name


def read(path: Path) -> str | None:
    """None if it is missing or empty, as it is for a moment while many editors save."""
    return (read_source(path).text or None) if path.exists() else None


def stamp(path: Path) -> str:
    """Changes with every save. Empty if the file is missing."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_ino} {status.st_mtime_ns} {status.st_size}"


def write(path: Path, text: str) -> None:
    try:
        write_atomically(path, text.encode(errors="replace"))
    except OSError as error:
        raise TrainerError(f"Cannot write {path}: {error.strerror}.") from None


def changes(path_of: Callable[[], Path], stop: Event) -> Iterator[None]:
    """Yields once at first, then whenever the file has changed, until `stop` is set."""
    from watchfiles import watch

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
