"""Gathers every version of each solution, with its date where a commit can be trusted for it."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from trainer.judge.source import MAX_SOURCE_BYTES
from trainer.practice.log.events import ImportedFile
from trainer.practice.transfer.folder import names
from trainer.practice.transfer.folder.git import Change, Commit, open_repository
from trainer.practice.transfer.folder.layouts import Layout, Solved
from trainer.practice.transfer.folder.walking import Found, as_text, is_code
from trainer.schedule.days import DAY, study_day
from trainer.text import printable

MOST_AT_ONCE = 10
"""A commit that writes more problems than this is an upload or a tidying, and not a day's work."""
_EARLIEST = date(2005, 1, 1)
"""There was no git before this."""
_BULK = re.compile(r"(?i)bulk sync\b")


@dataclass(frozen=True, slots=True)
class Version:
    """Holds one version of a solution."""

    file: ImportedFile
    at: datetime | None
    is_edit: bool
    """It changed a file that was there before."""


class Versions:
    """Collects the versions of a folder's solutions, by slug and oldest first."""

    def __init__(self, root: Path, found: Found, layout: Layout, today: date) -> None:
        self._root, self._found, self._layout, self._today = root, found, layout, today
        self.by_slug: dict[str, list[Version]] = defaultdict(list)
        self._committed: set[PurePosixPath] = set()

    def add_history(self, top: Path, solved: Mapping[PurePosixPath, Solved]) -> None:
        """Adds what a clone's commits hold of these files' problems. Raises Unreadable."""
        with open_repository(top) as repository:
            written = list(self._written(repository.commits(), top, solved))
            sizes = repository.sizes({change.blob for *_, change in written})
            small = [blob for blob, size in sizes.items() if size <= MAX_SOURCE_BYTES]
            self._found.count(sum(sizes[blob] for blob in small))
            texts = {blob: as_text(data) for blob, data in repository.contents(small)}
        for slug, path, at, change in reversed(written):
            self._committed.add(path)
            # A partial clone has the date of an old version, but not its text.
            if (text := texts.get(change.blob, "")) or change.blob not in sizes:
                self.by_slug[slug].append(Version(_file(path, text), at, not change.added))

    def add_uncommitted(self, solved: Mapping[PurePosixPath, Solved]) -> None:
        """Adds the files that are not as any commit has them."""
        known = {(s, key(v.file)) for s, versions in self.by_slug.items() for v in versions}
        for path in sorted(solved, key=_order_at_one_time):
            slug, file = solved[path].slug, _file(path, self._found.code[path])
            if (slug, key(file)) not in known:
                self.by_slug[slug].append(Version(file, None, path in self._committed))

    def _written(
        self, commits: list[Commit], top: Path, solved: Mapping[PurePosixPath, Solved]
    ) -> Iterator[tuple[str, PurePosixPath, datetime | None, Change]]:
        """Yields each writing of a solution, newest first, and follows files back through moves."""

        @cache
        def within(name: str) -> PurePosixPath:
            whole, root = (normalize("NFC", str(path)) for path in (top / name, self._root))
            return PurePosixPath(os.path.relpath(whole, root))

        @cache
        def named(name: str) -> str:
            if not is_code(PurePosixPath(name)):
                return ""
            found = solved.get(within(name)) or self._layout.identify(within(name))
            return found.slug if isinstance(found, Solved) else ""

        wanted = {each.slug for each in solved.values()}
        moved: dict[str, tuple[str, PurePosixPath]] = {}
        for commit in commits:
            now = {c: moved.get(c.path) or (named(c.path), within(c.path)) for c in commit.changes}
            at = self._date(commit, len({now[c][0] for c in now if c.edited} - {""}))
            for change in sorted(now, key=lambda c: _order_at_one_time(now[c][1]), reverse=True):
                slug, path = now[change]
                if change.edited and slug in wanted and path.parts[0] != "..":
                    yield slug, path, at, change
                if change.added or change.moved_from:
                    moved.pop(change.path, None)
            for change, (slug, path) in now.items():
                # Two short solutions can be so alike that git takes one for the other, edited.
                old = change.moved_from
                if slug and old and (not change.edited or named(old) in ("", slug)):
                    moved[old] = slug, path

    def _date(self, commit: Commit, problems: int) -> datetime | None:
        if not commit.at or problems > MOST_AT_ONCE or _BULK.match(commit.subject):
            return None
        return commit.at if _EARLIEST <= study_day(commit.at) <= self._today + DAY else None


def key(file: ImportedFile) -> tuple[int | None, str]:
    """Identifies a version wherever its file lies. On NeetCode, each submission is one."""
    return names.submission_number(PurePosixPath(file.path)), file.text


def _file(path: PurePosixPath, text: str) -> ImportedFile:
    return ImportedFile(printable(str(path)), text)


def _order_at_one_time(path: PurePosixPath) -> tuple[bool, list[str | int]]:
    """Puts a first try first, and "solution10" after "solution9"."""
    parts = re.split(r"(\d{1,9})", str(path.with_suffix("")))
    first_try = {"brute", "bruteforce", "naive", "old"}.intersection(names.words(path.stem))
    return not first_try, [int(p) if i % 2 else p for i, p in enumerate([*parts, "0", path.suffix])]
