"""Takes, lists and restores copies of the database, in the folder `backups` beside it."""

import re
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

DAILY = "daily"
KEPT_DAYS, KEPT_BACKUPS = 14, 10
"""For how many days the daily backups stay, and how many stay of each other occasion."""
BUSY_SECONDS = 60
_NAME = re.compile(r"(?:(\d+)_)?(\d{8}-\d{6})(?:-\d{6})?-([a-z-]+)\.db")
_TIME = "%Y%m%d-%H%M%S"


class Damaged(Exception):
    """The database that was to be backed up is damaged."""


@dataclass(frozen=True, order=True)
class Backup:
    """Describes one backup, from its file's name."""

    number: int
    """It rises with each backup, so a wrong clock cannot change which one is the newest."""
    taken: datetime
    occasion: str
    path: Path


@dataclass(frozen=True)
class DatabaseContents:
    """Says what a sound database holds: its schema's revision, and its events by type."""

    revision: str
    events: dict[str, int]
    """How many there are of each type."""


def list_backups(database: Path) -> list[Backup]:
    """Lists a database's backups, newest first."""
    found = []
    for path in database.with_name("backups").glob("*.db"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                taken = datetime.strptime(name[2], _TIME)
                found.append(Backup(int(name[1] or 0), taken, name[3], path))
    return sorted(found, reverse=True)


def _next_path(database: Path, occasion: str, now: datetime) -> Path:
    number = max((backup.number for backup in list_backups(database)), default=0) + 1
    database.with_name("backups").mkdir(exist_ok=True)
    return database.with_name("backups") / f"{number:04}_{now:{_TIME}}-{occasion}.db"


def take_backup(database: Path, occasion: str, now: datetime, spare: Path | None = None) -> Path:
    """Copies the database, and then removes the backups that the copy outdates."""
    earlier = [b for b in list_backups(database) if b.occasion == occasion and b.path != spare]
    target = _next_path(database, occasion, now)
    partial = target.with_name(f".{target.name}.{now.microsecond}")
    try:
        _copy(database, partial)
        if not inspect(partial):  # a damaged copy must not push out a sound one
            raise Damaged
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
    same_day = occasion == DAILY and earlier and earlier[0].taken.date() == now.date()
    if same_day and _last_event(earlier[0].path) <= _last_event(target):  # never more for less
        earlier.pop(0).path.unlink(missing_ok=True)
    outdated = earlier[KEPT_BACKUPS - 1 :]
    if occasion == DAILY:
        days = list(dict.fromkeys([now.date(), *(backup.taken.date() for backup in earlier)]))
        outdated = [backup for backup in earlier if backup.taken.date() in days[KEPT_DAYS:]]
    for old in outdated:
        old.path.unlink(missing_ok=True)
    return target


def restore(database: Path, backup: Path, now: datetime) -> Path | None:
    """Copies a backup over the database, and gives where the one that was there was saved."""
    saved = None
    if inspect(database):
        saved = take_backup(database, "before-restore", now, spare=backup.absolute())
    elif database.exists():
        saved = database.rename(_next_path(database, "before-restore", now).with_suffix(".damaged"))
        with suppress(FileNotFoundError):
            Path(f"{database}-journal").rename(f"{saved}-journal")
    _copy(backup, database)
    return saved


def _copy(source: Path, target: Path) -> None:
    """Copies under SQLite's locks, so that other instances may have either file open."""
    with (
        closing(_open(source)) as original,
        closing(sqlite3.connect(target, timeout=BUSY_SECONDS)) as duplicate,
    ):
        original.backup(duplicate)


def inspect(path: Path) -> DatabaseContents | None:
    """Reads a whole database. None if it is missing or damaged."""
    try:
        with closing(_open(path)) as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                return None
            (revision,) = connection.execute("SELECT max(version_num) FROM alembic_version")
            counts = connection.execute("SELECT type, count(*) FROM events GROUP BY type")
            return DatabaseContents(str(revision[0]), dict(counts))
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
            raise
        return None


def _last_event(path: Path) -> int:
    with suppress(sqlite3.Error), closing(_open(path)) as connection:
        return int(connection.execute("SELECT max(rowid) FROM events").fetchone()[0] or 0)
    return 0


def _open(path: Path) -> sqlite3.Connection:
    """Opens a database without ever creating it."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", timeout=BUSY_SECONDS, uri=True)
