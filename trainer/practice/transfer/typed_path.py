"""Reads a path as it is typed, pasted or dragged into a terminal, and completes it."""

import os
import re
import shlex
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

from trainer.errors import InputError

_MOST_MATCHES = 200
_WINDOWS = re.compile(r"([A-Za-z]):\\(.*)")


def existing_path(typed: str) -> Path:
    """Gives the file or folder that is meant. Raises InputError if there is none."""
    if not typed.strip():
        raise InputError("Type a path, or drag a file or a folder into this window.")
    for name in map(os.path.expanduser, readings := _readings(typed)):
        if os.path.isfile(name) or os.path.isdir(name):
            return Path(name)
    raise InputError(f"There is no file or folder at {readings[-1]}.")


def completions(typed: str) -> list[str]:
    """Lists the paths that begin as `typed` does, in any case. A folder's ends with a slash."""
    for reading in _readings("~/" if typed == "~" else typed):
        folder, slash, start = reading.rpartition("/")
        with (
            suppress(OSError, ValueError),
            os.scandir(os.path.expanduser(folder + slash) or ".") as entries,
        ):
            found = [
                folder + slash + entry.name + "/" * os.path.isdir(entry)
                for entry in entries
                if entry.name.casefold().startswith(start.casefold())
                and entry.name.isprintable()
                and (start or entry.name[0] != ".")
            ]
            if found:
                return sorted(found, key=str.casefold)[:_MOST_MATCHES]
    return []


def _readings(typed: str) -> list[str]:
    """Lists what the text may mean: itself, or what a terminal or a file manager made of a path."""
    bare = typed.strip().removeprefix("& ").strip("'\"")
    readings = [typed, bare]
    with suppress(ValueError):
        if windows := _WINDOWS.fullmatch(bare):  # as WSL mounts it
            readings.append(f"/mnt/{windows[1].lower()}/" + windows[2].replace("\\", "/"))
        elif bare.startswith("file://"):
            readings.append(unquote(urlsplit(bare).path))
        elif len(words := shlex.split(typed)) == 1:
            readings += words
    return readings
