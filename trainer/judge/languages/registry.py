"""The languages by id. An adapter is imported only when it is used."""

from importlib import import_module
from typing import TYPE_CHECKING

from trainer.errors import InputError
from trainer.judge.languages.language import Language

if TYPE_CHECKING:
    from trainer.judge.languages.compiled.adapter import CompiledLanguage

COMPILED = ("java", "cpp", "rust", "kotlin")
LANGUAGES = ("python", *COMPILED)


def language(name: str) -> Language:
    if name not in LANGUAGES:
        raise InputError(f"{name!r} is not one of the languages: {', '.join(LANGUAGES)}.")
    adapter: Language = import_module(f"trainer.judge.languages.{name}").ADAPTER
    return adapter


def compiled_language(name: str) -> "CompiledLanguage":
    """`name` is one of COMPILED."""
    adapter: CompiledLanguage = import_module(f"trainer.judge.languages.{name}").ADAPTER
    return adapter
