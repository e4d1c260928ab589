"""Groups the versions of one problem's solutions into attempts, a day each."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import date, datetime, timedelta

from trainer.practice.log.events import ImportedFile
from trainer.practice.transfer.folder.versions import Version, key
from trainer.schedule.days import UNKNOWN_DAY, study_day

PAUSE = timedelta(hours=2)
"""A burst goes on into the next study day unless it pauses for longer."""


def attempts(
    versions: Sequence[Version], present: Collection[str]
) -> dict[date, list[ImportedFile]]:
    """Gives each attempt's files. `present` holds the texts that the folder has now."""
    ordered = list(_distinct(versions))
    if all(key(version.file)[0] is not None for version in ordered):
        ordered.sort(key=lambda version: key(version.file)[0] or 0)
    latest = next((v for v in reversed(ordered) if v.file.text in present), None)
    days: dict[date, list[ImportedFile]] = defaultdict(list)
    day, before = UNKNOWN_DAY, None
    for version in ordered:
        if version.at:
            day, before = day if _goes_on(before, version.at) else study_day(version.at), version.at
        # An edit with no date is no further practice: it is a reformatting, or not committed yet.
        files = days[day if version.at or version.is_edit else UNKNOWN_DAY]
        if version.file.text:
            files.append(version.file)
    # Their latest solution must come last, even if it has no date or they went back to it.
    if latest and (last := days[max(days)])[-1:] != [latest.file]:
        last[:] = [*(file for file in last if file != latest.file), latest.file]
    return days


def _goes_on(before: datetime | None, at: datetime) -> bool:
    return before is not None and abs(at - before) <= PAUSE


def _distinct(versions: Sequence[Version]) -> Iterator[Version]:
    """Leaves out copies of a file, such as a move that took two commits."""
    seen = set()
    for version in versions:
        if version.is_edit or not version.file.text or key(version.file) not in seen:
            yield version
        seen.add(key(version.file))
