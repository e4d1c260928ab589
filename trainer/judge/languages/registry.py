"""The languages by id. An adapter is imported only when it is used."""

from importlib import import_module

from trainer.errors import InputError
from trainer.judge.languages.language import Language

LANGUAGES = ("python",)


def language(name: str) -> Language:
    if name not in LANGUAGES:
        raise InputError(f"{name!r} is not one of the languages: {', '.join(LANGUAGES)}.")
    adapter: Language = import_module(f"trainer.judge.languages.{name}").ADAPTER
    return adapter
