"""Reads and writes the learner's settings, in a TOML file that they may also edit by hand."""

import os
import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import Any

from trainer.catalog.own_lists import list_titles
from trainer.catalog.tables import read_text
from trainer.errors import ContentError, InputError, writing
from trainer.judge.source import EXTENSIONS
from trainer.paths import config_dir, write_atomically
from trainer.practice.dates import read_date

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MIN_MINUTES, MAX_MINUTES = 5, 720
MAX_NEW = 100
_LANGUAGE_NAMES = {
    **{extension[1:]: name for extension, name in EXTENSIONS.items()},
    **{name: name for name in EXTENSIONS.values()},
    "c++": "cpp",
    "python3": "python",
}


@dataclass(frozen=True)
class Settings:
    """Holds the learner's settings, with their defaults."""

    minutes: int = 45
    days_off: frozenset[int] = frozenset()
    """0 is Monday."""
    target: str = "all"
    interview: date | None = None
    language: str = "python"
    new: int | None = None
    """The most new problems a day."""
    mocks: int | None = None
    """Mock interviews a week. Unset, it is one with an interview ahead and otherwise none."""
    work_folder: str = ""
    """Where new attempts keep their working files on this machine. It may begin with `~`."""


def targets() -> dict[str, str]:
    """Gives the title of each list that can be the target, the learner's own included."""
    return {"all": "The whole catalogue", **list_titles()}


def settings_path() -> Path:
    return config_dir() / "settings.toml"


def parse_settings(base: Settings | None = None, /, **typed: object) -> Settings:
    """Reads settings as people type them. Raises InputError, naming the field."""
    settings, faults = _interpret(base or Settings(), typed)
    if faults:
        raise InputError(faults[0])
    return settings


def load_settings() -> tuple[Settings, tuple[str, ...]]:
    """Gives the settings, and a message for each fault. What is at fault takes its default."""
    try:
        values = tomllib.loads(settings_text())
    except ContentError as error:
        return Settings(), (f"{error}. The default settings are in use.",)
    except (ValueError, RecursionError) as error:
        return Settings(), (f"{settings_path()}: {error}. The default settings are in use.",)
    settings, faults = _interpret(Settings(), values)
    return settings, tuple(f"{settings_path()}: {fault} It is ignored." for fault in faults)


def settings_text() -> str:
    return read_text(settings_path()) if settings_path().exists() else ""


def write_settings_text(text: str) -> None:
    with writing(settings_path()):
        write_atomically(settings_path().resolve(), text.encode(errors="replace"))


def language_id(name: object) -> str:
    if found := _LANGUAGE_NAMES.get(str(name).strip().lower()):
        return found
    raise InputError(
        f"{_shown(name)} is not one of {', '.join(dict.fromkeys(EXTENSIONS.values()))}."
    )


def _interpret(settings: Settings, values: Mapping[str, object]) -> tuple[Settings, list[str]]:
    faults = []
    for key, value in values.items():
        name = field_name(key)
        if name not in _READERS:
            faults.append(f"{_shown(key)} is not a setting; use {', '.join(_READERS)}.")
            continue
        try:
            settings = replace(settings, **{name: _READERS[name](value)})
        except InputError as error:
            faults.append(f"{name}: {error}")
    return settings, faults


def field_name(key: str) -> str:
    return re.sub(r"[- ]", "_", key.strip().lower())


def _shown(value: object) -> str:
    return repr(str(value)[:40])


def _minutes(value: object) -> int:
    number = re.fullmatch(r"(\d{1,4})(\.0*)? *(m|mins?|minutes)?", str(value).strip().lower())
    if not number or not MIN_MINUTES <= int(number[1]) <= MAX_MINUTES:
        raise InputError(
            f"{_shown(value)} is not a whole number from {MIN_MINUTES} to {MAX_MINUTES}."
        )
    return int(number[1])


def _count(most: int, value: object) -> int | None:
    if (typed := str(value).strip().lower()) == "":
        return None
    if not (number := re.fullmatch(r"(\d{1,3})(\.0*)?", typed)) or int(number[1]) > most:
        raise InputError(f"{_shown(value)} is not a whole number from 0 to {most}, or empty.")
    return int(number[1])


def _days_off(value: object) -> frozenset[int]:
    text = " ".join(map(str, value)) if isinstance(value, list | tuple | set) else str(value)
    days: set[int] = set()
    for word in re.findall(r"[^\s,;]+", text.lower()):
        if word not in ("and", "none"):
            days.update(_weekdays(word))
    if len(days) == len(WEEKDAYS):
        raise InputError("leave at least one day to practise.")
    return frozenset(days)


def _weekdays(word: str) -> Iterable[int]:
    if word in ("weekend", "weekends"):
        return (5, 6)
    days = [day for day, name in enumerate(WEEKDAYS) if f"{name}s".startswith(word)]
    if len(days) != 1:
        raise InputError(f"{_shown(word)} is not a day of the week, such as saturday.")
    return days


def list_id(value: object) -> str:
    """Finds a list, or `all`, by its id or its title."""
    typed = re.sub(r"[\W_]", "", str(value).lower()) or "all"
    for target, title in targets().items():
        if typed in (re.sub(r"[\W_]", "", name.lower()) for name in (target, title)):
            return target
    raise InputError(f"{_shown(value)} is not one of {', '.join(targets())}.")


def _interview(value: object) -> date | None:
    if isinstance(value, date):
        value = (value.date() if isinstance(value, datetime) else value).isoformat()
    if str(value).strip().lower() in ("", "none", "false"):
        return None
    with suppress(ValueError):
        (only,) = set(read_date(str(value)).values())
        return only
    raise InputError(f"{_shown(value)} is not a clear date; write it as year-month-day.")


def _work_folder(value: object) -> str:
    if not (typed := str(value).strip()):
        return ""
    path = Path(os.path.expanduser(typed))
    if not (isinstance(value, str) and typed.isprintable() and path.is_absolute()):
        raise InputError(f"{_shown(value)} is not a full path, such as ~/leetcode.")
    nearest = next(each for each in (path, *path.parents) if os.path.lexists(each))
    if not (os.path.isdir(nearest) and os.access(nearest, os.W_OK | os.X_OK)):
        raise InputError(f"{nearest} is not a folder that you can write to.")
    return typed


_READERS: dict[str, Callable[[object], Any]] = {
    "minutes": _minutes,
    "days_off": _days_off,
    "target": list_id,
    "interview": _interview,
    "language": language_id,
    "new": partial(_count, MAX_NEW),
    "mocks": partial(_count, len(WEEKDAYS)),
    "work_folder": _work_folder,
}
