"""Goes back to a backup of the database, after saving what is there now."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path

from trainer.errors import InputError
from trainer.paths import data_dir, database_path
from trainer.practice.log.events import ATTEMPTS
from trainer.practice.workspace import working_file
from trainer.store import backups
from trainer.store.failures import explained
from trainer.store.tables import REVISION


@dataclass(frozen=True)
class RestorePoint:
    """Describes a backup that the learner could go back to."""

    path: Path
    taken: datetime | None = None
    occasion: str = ""
    number: int = 0
    """It stays the same as later backups are taken. Those of version 0.1.0 have none."""

    @property
    def name(self) -> str:
        return str(self.number or self.path.name)

    @cached_property
    def contents(self) -> backups.DatabaseContents | None:
        """Reads what it holds. Gives None if it is damaged, or from a newer version."""
        with explained(self.path):
            contents = backups.inspect(self.path)
        return contents if contents and contents.revision <= REVISION else None

    @property
    def attempts(self) -> int:
        return sum(self.contents.events.get(kind, 0) for kind in ATTEMPTS) if self.contents else 0


def restore_points() -> list[RestorePoint]:
    """Lists the backups, newest first."""
    return [
        RestorePoint(backup.path, backup.taken, backup.occasion.replace("-", " "), backup.number)
        for backup in backups.list_backups(database_path())
    ]


def suggested(points: list[RestorePoint]) -> RestorePoint:
    """Picks the newest sound backup that holds something other than what is there now."""
    now = RestorePoint(database_path()).contents
    sound = [point for point in points if point.contents]
    if not sound:
        raise InputError(
            f"There is no {'sound ' if points else ''}backup to go back to. If the database is "
            f"damaged, move {database_path()} aside, and import an export."
        )
    different = (p for p in sound if not (now and p.contents and p.contents.events == now.events))
    return next(different, sound[0])


def restore(point: RestorePoint, now: datetime) -> Path | None:
    """Puts a backup in the database's place, and gives where that was saved."""
    database = database_path()
    if point.contents is None:
        raise InputError(
            f"{point.path} is missing, damaged, or from a newer version. Nothing was changed."
        )
    if database.exists() and database.samefile(point.path):
        raise InputError(f"{point.path} is the database that is in use.")
    with explained(database):
        database.parent.mkdir(parents=True, exist_ok=True)
        return backups.restore(database, point.path, now)


def newer_working_files(point: RestorePoint) -> list[Path]:
    """Finds the code that was written after a backup, of which its log knows nothing."""
    taken = working_file.modified(point.path)
    paths = filter(working_file.is_working_path, sorted(data_dir().glob("work/*/*/*")))
    return [path for path in paths if working_file.modified(path) > taken]
