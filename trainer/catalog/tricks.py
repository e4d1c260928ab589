"""This module ties each topic's tricks to the problems in which they come up."""

from collections.abc import Collection
from functools import cache

from trainer.catalog.tables import TomlTable, read_tables
from trainer.catalog.teaching import Flashcard, topics
from trainer.paths import CONTENT


def tricks_in(topic: str, slugs: Collection[str]) -> list[Flashcard]:
    """Returns the topic's tricks that come up in any of these problems."""
    cards = topics()[topic].tricks if topic in topics() else ()
    return [card for card in cards if any(s in slugs for s in _problems(topic).strings(card.id))]


@cache
def _problems(topic: str) -> TomlTable:
    path = str(CONTENT / "reference" / "tricks.toml")
    files, _ = read_tables("tricks", [path])
    return TomlTable(path, files[0].get(topic, dict, {}) if files else {})
