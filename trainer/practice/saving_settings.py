"""Writes changed settings into the learner's TOML file."""

from contextlib import suppress

import tomlkit

from trainer.catalog.problem import LISTS
from trainer.errors import InputError
from trainer.judge.source import EXTENSIONS
from trainer.practice.settings import (
    WEEKDAYS,
    Settings,
    field_name,
    settings_path,
    settings_text,
    write_settings_text,
)

_TEMPLATE = f"""\
# minutes:   how long to practise a day
# days_off:  such as ["saturday", "sunday"]
# target:    all, {", ".join(LISTS)}, or a list of your own
# interview: a date such as 2031-05-17, or "" for none
# language:  {", ".join(dict.fromkeys(EXTENSIONS.values()))}
# new:       the most new problems a day, or "" for no limit
# mocks:     mock interviews a week, or "" for one while an interview is ahead
# work_folder: where new attempts keep their files, such as "~/leetcode", or "" for the data folder

"""


def save_settings(settings: Settings) -> None:
    """Writes the settings, and keeps the file's comments and layout."""
    try:
        document = tomlkit.parse(settings_text() or _TEMPLATE)
    except (ValueError, RecursionError, tomlkit.exceptions.TOMLKitError) as error:
        raise InputError(f"{settings_path()}: {error}. Mend or delete it first.") from None
    values = {
        **{name: "" if value is None else value for name, value in vars(settings).items()},
        "days_off": [WEEKDAYS[day] for day in sorted(settings.days_off)],
    }
    spelled = {field_name(key): key for key in document}
    for name, value in values.items():
        if document.get(key := spelled.get(name, name)) != value:
            document[key] = value
    write_settings_text(tomlkit.dumps(document))


def portable_settings_text() -> str:
    """Gives the settings file without the folder of working files, which is this machine's."""
    text = settings_text()
    with suppress(ValueError, RecursionError, tomlkit.exceptions.TOMLKitError):
        document = tomlkit.parse(text)
        for key in [key for key in document if field_name(key) == "work_folder" and document[key]]:
            del document[key]
        return tomlkit.dumps(document)
    return text
