"""Reads a repository's history, without letting git see its config, hooks or attributes.

Git runs in an empty repository of ours that borrows only the objects and the refs. So nothing
that the learner's repository names can run, and there is no remote to fetch from.
"""

import os
import re
import subprocess
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from unicodedata import normalize

MAX_COMMITS = 200_000
_SECONDS = 300
_BORROWED = ("objects", "refs", "packed-refs", "reftable", "shallow")
_FORMATS = re.compile(rb"(?im)^\s*(objectformat\s*=\s*sha256|refstorage\s*=\s*reftable)\s*$")


class Unreadable(Exception):
    """The history cannot be read. The message says why, as a clause."""


@dataclass(frozen=True, slots=True)
class Change:
    """Says that a commit wrote a file, or moved one."""

    path: str
    blob: str
    added: bool
    moved_from: str
    edited: bool
    """It is False for a mere move, or a change of mode."""


@dataclass(frozen=True, slots=True)
class Commit:
    """Holds a commit's changes to regular files."""

    at: datetime | None
    """In the author's zone. None where history is cut off, as all files seem to be new there."""
    subject: str
    changes: list[Change] = field(default_factory=list)


class Repository:
    """Reads commits and file contents, with one or two processes for each."""

    def __init__(self, stand_in: Path) -> None:
        self._folder = stand_in

    def commits(self) -> list[Commit]:
        """Lists the commits of the current branch, newest first."""
        shallow = self._folder / "shallow"
        cut_off = set(shallow.read_bytes().split() if shallow.is_file() else ())
        # Finding a file that was moved and edited needs old contents, which a partial clone lacks.
        partial = any((self._folder / "objects" / "pack").glob("*.promisor"))
        output = self._git(
            *("log", "--raw", "-z", "--no-abbrev", "--root", "--author-date-order"),
            *("-M100%" if partial else "-M", f"--max-count={MAX_COMMITS + 1}"),
            *("--format=%H %aI %s", "--ignore-missing", "HEAD", "--"),
        )
        commits: list[Commit] = []
        words = iter(output.split(b"\0"))
        for word in words:
            if word.lstrip().startswith(b":"):
                _, mode, before, blob, status = word.decode().split()
                old = _path(next(words)) if status[0] == "R" else ""
                path = _path(next(words))
                if mode.startswith("100"):
                    commits[-1].changes.append(
                        Change(path, blob, status == "A", old, blob != before)
                    )
            elif word.strip():
                name, at, subject = word.lstrip().split(b" ", 2)
                moment = None if name in cut_off else _moment(at.decode())
                commits.append(Commit(moment, subject.decode(errors="replace")))
        if len(commits) > MAX_COMMITS:
            raise Unreadable(f"it has more than {MAX_COMMITS:,} commits")
        return commits

    def sizes(self, blobs: Collection[str]) -> dict[str, int]:
        """Gives the size of each blob that is here. A partial clone lacks some."""
        lines = self._git("cat-file", "--batch-check", "--buffer", asking=blobs).decode()
        rows = map(str.split, lines.splitlines())
        return {row[0]: int(row[2]) for row in rows if row[1] == "blob"}

    def contents(self, blobs: Collection[str]) -> Iterator[tuple[str, bytes]]:
        """Yields the blobs, which must be among those that `sizes` found."""
        output = BytesIO(self._git("cat-file", "--batch", "--buffer", asking=blobs))
        while header := output.readline().split():
            yield header[0].decode(), output.read(int(header[2]) + 1)[:-1]

    def _git(self, *arguments: str, asking: Collection[str] = ()) -> bytes:
        environment = {
            **{k: v for k, v in os.environ.items() if k in ("PATH", "LD_LIBRARY_PATH")},
            "GIT_DIR": str(self._folder),
            "GIT_CONFIG_NOSYSTEM": "1",
            "GIT_NO_REPLACE_OBJECTS": "1",
            "HOME": str(self._folder),
        }
        try:
            done = subprocess.run(
                ["git", *arguments],
                input="".join(f"{blob}\n" for blob in asking).encode(),
                capture_output=True,
                cwd=self._folder,
                env=environment,
                timeout=_SECONDS,
            )
        except FileNotFoundError:
            raise Unreadable("git is not installed") from None
        except subprocess.TimeoutExpired:
            raise Unreadable(f"git took more than {_SECONDS} s") from None
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise Unreadable(f"git says {said[:200]!r}")
        return done.stdout


@contextmanager
def open_repository(top: Path) -> Iterator[Repository]:
    """Opens the clone whose `.git` is in `top`. It and its methods raise Unreadable."""
    try:
        own = top / ".git"
        if own.is_file():  # a linked worktree, or a submodule
            own = top / os.fsdecode(_start_of(own).removeprefix(b"gitdir:").strip())
        common = own / os.fsdecode(_start_of(own / "commondir").strip())
        formats = _FORMATS.findall(_start_of(common / "config"))
        with TemporaryDirectory(prefix="trainer-git-") as name:
            folder = Path(name)
            (folder / "HEAD").write_bytes(_start_of(own / "HEAD"))
            config = b"[core]\nbare = true\nrepositoryformatversion = 1\n[extensions]\n"
            (folder / "config").write_bytes(config + b"\n".join(formats) + b"\n")
            for part in _BORROWED:
                if (common / part).is_dir() or (common / part).is_file():
                    (folder / part).symlink_to(common / part)
            (folder / "refs").mkdir(exist_ok=True)  # an archive may drop an empty folder
            yield Repository(folder)
    except OSError as error:
        raise Unreadable(str(error.strerror).lower()) from None


def _start_of(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(1 << 16)


def _path(name: bytes) -> str:
    return normalize("NFC", os.fsdecode(name))


def _moment(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        return None
