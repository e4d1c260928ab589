"""This module defines a problem, as far as the learner may see it, and reads `problem.toml`."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from trainer.catalog.annotations import signature_of
from trainer.catalog.signature import Signature, parse_signature, with_former, with_others
from trainer.catalog.tables import TomlTable, read_text
from trainer.errors import InputError

Args = list[Any]
"""One input: a plain value for each of the signature's `input_names`."""

SLIP = "slip"
"""The id of a mistake that is no known pitfall."""
WRONG_IDEA = "wrong-idea"
"""The id of a finding that the plan itself cannot work."""
LINKS = "link-only"
"""The topic and the list of the problems that are tracked here and solved elsewhere."""
LISTS = {
    "blind75": "Blind 75",
    "grind75": "Grind 75",
    "neetcode150": "NeetCode 150",
    "neetcode250": "NeetCode 250",
    "backtracking-notes": "Backtracking 23",
    "own": "Your own problems",
    LINKS: "Link-only problems",
}
COMPARISONS = ("exact", "any-order", "any-order-nested", "tolerance", "any-valid")


class Difficulty(StrEnum):
    """A problem is easy, medium or hard, as the sites rate it."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Example(NamedTuple):
    """An example pairs an input with its output, both in LeetCode's notation.

    A learner's own problem may leave the output out.
    """

    input: str
    output: str
    note: str


class Point(NamedTuple):
    """A point is a rule that outputs cannot show, such as "do not use division"."""

    message: str
    no_calls: tuple[str, ...]
    no_calls_on_input: tuple[str, ...]
    no_operators: tuple[str, ...]
    no_writes: tuple[str, ...]
    only_as: str
    logarithmic_reads: bool
    constant_space: bool
    keeps_input: bool


@dataclass(frozen=True, eq=False)
class Problem:
    """A problem holds the fields of its `problem.toml`. Two with the same slug are equal."""

    slug: str
    number: int | None
    title: str
    neetcode_slug: str
    neetcode_title: str
    """Each is empty unless NeetCode's differs from LeetCode's."""
    difficulty: Difficulty
    topic: str
    order: int
    """Its place in the topic's learning order."""
    after: tuple[str, ...]
    """Slugs of the problems to meet first."""
    patterns: tuple[str, ...]
    pitfalls: tuple[str, ...]
    lists: tuple[str, ...]
    related: tuple[str, ...]
    key: bool
    comparison: str
    own: bool
    """Written by the learner, and kept in their data folder."""
    table: TomlTable
    link: str = ""
    """Where a link-only problem is solved. It has no files: no statement, bank or reference."""
    former: "Problem | None" = None
    """The own problem that it took over."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Problem) and other.slug == self.slug

    def __hash__(self) -> int:
        return hash(self.slug)

    @property
    def label(self) -> str:
        return f"{self.number}. {self.title}" if self.number else self.title

    @property
    def slugs(self) -> tuple[str, str]:
        """Its slug, and the one that it had as an own problem, which is mostly the same."""
        return self.slug, (self.former or self).slug

    @property
    def other_names(self) -> tuple[str, ...]:
        """The names that it also goes by: NeetCode's title and slug."""
        return tuple(filter(None, (self.neetcode_title, self.neetcode_slug)))

    def require_files(self) -> None:
        if self.link:
            raise InputError(
                f"{self.label} is link-only: solve it at {self.link}, and record how it went "
                f"with `trainer log {self.slug}`."
            )

    @property
    def folder(self) -> Path:
        self.require_files()
        return Path(self.table.path).parent

    @property
    def reference_folder(self) -> Path:
        if self.own:
            return self.folder
        topic = self.folder.parent
        return topic.parent.with_name("reference") / topic.name / self.folder.name

    @property
    def statement(self) -> str:
        """The statement in Markdown, without the title and the examples."""
        return read_text(self.folder / "statement.md")

    @cached_property
    def signature(self) -> Signature:
        self.require_files()
        field = "signature"
        try:
            if self.own and field not in self.table:
                signature = signature_of(self.folder / "solution.py")
            else:
                signature = parse_signature(self.table.get(field, str))
            field = "other_signatures"
            signature = with_others(signature, self.table.strings(field))
            return with_former(signature, self.former.signature) if self.former else signature
        except ValueError as error:
            raise self.table.fault(field, str(error)) from None

    @cached_property
    def examples(self) -> tuple[Example, ...]:
        return tuple(
            Example(t.get("input", str), t.get("output", str, ""), t.get("note", str, ""))
            for t in self.table.tables("example", ("input", "output", "note"))
        )

    @cached_property
    def points(self) -> tuple[Point, ...]:
        return tuple(
            Point(
                t.get("message", str),
                t.strings("no_calls"),
                t.strings("no_calls_on_input"),
                t.strings("no_operators"),
                t.strings("no_writes"),
                t.choice("only_as", ("", "stack", "queue"), ""),
                t.get("logarithmic_reads", bool, False),
                t.get("constant_space", bool, False),
                t.get("keeps_input", bool, False),
            )
            for t in self.table.tables("point", Point._fields)
        )


_FIELDS = frozenset(Problem.__dataclass_fields__) - {"own", "table", "link", "former"} | {
    "signature",
    "other_signatures",
    "example",
    "point",
}


def read_problem(table: TomlTable, *, own: bool) -> Problem:
    table.only(_FIELDS)
    problem = Problem(
        slug=table.get("slug", str).lower(),
        number=table.get("number", int, 0) or None,
        title=table.get("title", str),
        neetcode_slug=table.get("neetcode_slug", str, ""),
        neetcode_title=table.get("neetcode_title", str, ""),
        difficulty=Difficulty(table.choice("difficulty", ("easy", "medium", "hard"))),
        topic=table.get("topic", str).lower(),
        order=table.get("order", int, 1000),
        after=table.strings("after"),
        patterns=table.strings("patterns"),
        pitfalls=table.strings("pitfalls"),
        lists=(*table.strings("lists"), "own") if own else table.strings("lists"),
        related=table.strings("related"),
        key=table.get("key", bool, False),
        comparison=table.choice("comparison", COMPARISONS, "exact"),
        own=own,
        table=table,
    )
    if not problem.slug.replace("-", "").isalnum():
        raise table.fault("slug", "use only letters, digits and hyphens")
    if not problem.title.strip():
        raise table.fault("title", "is empty")
    return problem
