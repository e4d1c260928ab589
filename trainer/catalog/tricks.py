"""Ties each topic's tricks to the problems in which they come up."""

from collections.abc import Collection
from functools import cache

from trainer.catalog.tables import Table, read_tables
from trainer.catalog.teaching import Card, topics
from trainer.paths import CONTENT


def tricks_in(topic: str, slugs: Collection[str]) -> list[Card]:
    """Returns the topic's tricks that come up in any of these problems."""
    cards = topics()[topic].tricks if topic in topics() else ()
    return [card for card in cards if any(s in slugs for s in _problems(topic).strings(card.id))]


@cache
def _problems(topic: str) -> Table:
    path = str(CONTENT / "reference" / "tricks.toml")
    files, _ = read_tables("tricks", [path])
    return Table(path, files[0].get(topic, dict, {}) if files else {})
