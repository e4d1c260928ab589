"""Finds, reads and writes the file that the learner's own editor works on."""

from datetime import UTC, datetime
from pathlib import Path

from trainer.errors import writing
from trainer.judge.languages.registry import language
from trainer.judge.source import EXTENSIONS, read_source
from trainer.paths import data_dir, write_atomically


def working_path(slug: str, folder: str, language_id: str) -> Path:
    """Gives a working file's path. Each attempt has its own folder, so none is written over."""
    name = slug.replace("-", "_") + language(language_id).extension
    return problem_folder(slug) / folder / name


def problem_folder(slug: str) -> Path:
    return data_dir() / "work" / slug


def real(path: Path) -> Path:
    """Gives a file's path in the learner's own folder, if the attempt's folder links to that."""
    folder = path.parent
    return folder.parent / folder.readlink() / path.name if folder.is_symlink() else path


def is_working_path(path: Path) -> bool:
    slug, name = path.parent.parent.name, EXTENSIONS.get(path.suffix)
    return name is not None and path == working_path(slug, path.parent.name, name)


def existing(slug: str, folder: str) -> dict[str, Path]:
    """Finds an attempt's working files, by language."""
    paths = sorted((problem_folder(slug) / folder).glob("*"))
    return {EXTENSIONS[path.suffix]: path for path in paths if is_working_path(path)}


def read(path: Path) -> str | None:
    """Reads the file. Gives None if it is missing or empty, as it is while many editors save."""
    return (read_source(path).text or None) if path.exists() else None


def stamp(path: Path) -> str:
    """Gives a string that changes with every save. It is empty if the file is missing."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_ino} {status.st_mtime_ns} {status.st_size}"


def modified(path: Path) -> datetime:
    """Says when the file was last saved, or gives the earliest time if it is missing."""
    try:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC)
    except (OSError, ValueError):
        return datetime.fromtimestamp(0, UTC)


def write(path: Path, text: str) -> None:
    with writing(path):
        write_atomically(real(path), text.encode(errors="replace"))
