"""Carries the learner's files in the log: problems, lists, templates, drill drafts and scratch."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from trainer.catalog.catalog import Catalog
from trainer.errors import writing
from trainer.judge.source import EXTENSIONS
from trainer.paths import data_dir, write_atomically
from trainer.practice.log.events import EPOCH, FILES, MICROSECOND, Event, FileSaved
from trainer.practice.log.transaction import LogTransaction
from trainer.practice.workspace import working_file
from trainer.practice.workspace.debug_script import has_own_inputs

MAX_FILE_BYTES = 10 << 20
_SCRATCH = (*EXTENSIONS, ".md", ".txt")


def latest_versions(events: list[Event]) -> dict[str, FileSaved]:
    """Gives the latest edit of each file, by its path.

    An own problem that was deleted on one machine, and edited later on another, stays whole.
    """
    versions = sorted(
        (e.fact for e in events if isinstance(e.fact, FileSaved)), key=lambda s: s.edited
    )
    latest = {saved.path: saved for saved in versions}
    existing = {saved.path: saved for saved in versions if saved.content is not None}
    revived = {}
    for saved in latest.values():
        folder = problem_folder(saved.path)
        main = latest.get(f"problems/{folder}/problem.toml")
        if saved.content and main and main.content is None and saved.edited > main.edited:
            revived[folder] = saved.edited
    for path, saved in existing.items():
        if latest[path].content is None and (edited := revived.get(problem_folder(path))):
            latest[path] = replace(saved, edited=max(edited, latest[path].edited))
    return latest


def unlogged_files(log: LogTransaction) -> tuple[list[FileSaved], list[Path]]:
    """Finds the changes that the log lacks, and the files that it cannot take."""
    logged = latest_versions(log.events(FILES))
    changes, left_out = [], []
    for name in sorted({*logged, *_made_by_the_learner(log.catalog)}):
        path, before = data_dir() / name, logged.get(name)
        try:
            content = _read(path)
            saved = log.now if content is None else min(working_file.modified(path), log.now)
            edited = max(saved, (before.edited if before else EPOCH) + MICROSECOND)
            version = FileSaved(name, content, edited)
        except (OSError, ValueError):
            left_out.append(path)
            continue
        # A database that was copied without the folders beside it has deleted nothing.
        copied_alone = not (data_dir() / name.partition("/")[0]).exists()
        out_of_reach = any(each.is_symlink() and not each.exists() for each in path.parents)
        if content != (before.content if before else None) and not (copied_alone or out_of_reach):
            changes.append(version)
    return changes, left_out


def write_files(before: Mapping[str, FileSaved], after: Mapping[str, FileSaved]) -> list[str]:
    """Makes the files those of `after`, where it differs or they are missing. Gives their paths."""
    written = []
    for name in sorted({*before, *after}):
        path, old, new = data_dir() / name, content_of(before, name), content_of(after, name)
        with writing(path):
            try:
                if old == new and (new is None or path.exists()):
                    continue
                if _read(path) not in (old, None):
                    continue  # it has changed again, or could not be logged
                if new is None:
                    remove(path)
                else:
                    write_atomically(path.resolve(), new)
                    os.utime(path, (after[name].edited.timestamp(),) * 2)
            except ValueError:
                continue
        written.append(name)
    return written


def content_of(versions: Mapping[str, FileSaved], name: str) -> bytes | None:
    return versions[name].content if name in versions else None


def problem_folder(name: str) -> str | None:
    """Gives the own problem's folder that a path is in."""
    root, folder, *inside = name.split("/")
    return folder if root == "problems" and inside else None


def remove(path: Path) -> None:
    """Removes a file, and each folder above it that is left with nothing of the learner's."""
    path.unlink(missing_ok=True)
    with suppress(OSError):
        for folder in path.relative_to(data_dir()).parents[:-2]:
            for cached in (data_dir() / folder).glob("__pycache__/*.pyc"):
                cached.unlink()
            with suppress(OSError):
                (data_dir() / folder / "__pycache__").rmdir()
            (data_dir() / folder).rmdir()


def _read(path: Path) -> bytes | None:
    if not path.is_file():
        return None
    if path.stat().st_size > MAX_FILE_BYTES:
        raise ValueError("too large")
    return path.read_bytes()


def _made_by_the_learner(catalog: Catalog) -> Iterator[str]:
    whole = (data_dir() / name for name in ("problems", "lists", "templates"))
    problems = (path for folder in whole for path in _files_below(folder))
    # An attempt's folder is a link if the learner has chosen a folder for their working files.
    work = data_dir() / "work"
    linked = (path for path in work.glob("[!.]*/[!.]*") if path.is_symlink())
    below = (path for folder in (work, *linked) for path in _files_below(folder))
    scratch = (path for path in below if _is_scratch(path, catalog))
    return (path.relative_to(data_dir()).as_posix() for path in (*problems, *scratch))


def _files_below(root: Path) -> Iterator[Path]:
    """Yields the visible files. It follows links directly under the root, and none deeper."""
    for top in root.glob("[!.]*"):
        if top.is_file():
            yield top
        for folder, subfolders, names in os.walk(top):
            subfolders[:] = [
                name for name in subfolders if name[0] != "." and name != "__pycache__"
            ]
            yield from (Path(folder, name) for name in names if name[0] != ".")


def _is_scratch(path: Path, catalog: Catalog) -> bool:
    """Says whether a file under work/ is to be exported as a file.

    Working files travel as drafts. A debug script is ours until the learner adds an input.
    """
    if working_file.is_working_path(path.parent / path.name.removeprefix("debug_")):
        problem = catalog.get(path.parent.parent.name)
        return path.name.startswith("debug_") and bool(problem and has_own_inputs(problem, path))
    return path.suffix in _SCRATCH
