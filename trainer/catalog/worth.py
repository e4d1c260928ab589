"""This module says how much a problem counts for in an interview, by `reference/worth.toml`."""

from functools import cache

from trainer.catalog.problem import Problem
from trainer.catalog.tables import TomlTable, read_tables
from trainer.catalog.teaching import topics
from trainer.errors import ContentError
from trainer.paths import CONTENT


def worth(problem: Problem) -> float:
    """Gives 1 for a medium of a topic with high priority that is on one public list."""
    topic = topics().get(problem.topic)
    listed = sum(_weight("lists", name, 0) for name in ("none", *problem.lists))
    priority = _weight("priority", topic.priority if topic else "middle")
    return priority * _weight("difficulty", problem.difficulty) * listed


@cache
def _weight(group: str, name: str, default: int | None = None) -> float:
    table = _table()
    return TomlTable(table.path, table.get(group, dict, {})).get(name, int, default) / 100


@cache
def _table() -> TomlTable:
    tables, faults = read_tables("worth", [str(CONTENT / "reference" / "worth.toml")])
    if faults:
        raise ContentError(*faults.values())
    return tables[0]
