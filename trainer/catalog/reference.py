"""This module reads what is hidden until an attempt ends: approaches, notes and mistakes."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from trainer.catalog.problem import Problem
from trainer.catalog.tables import TomlTable, read_table, read_text
from trainer.catalog.teaching import Flashcard

# References declare for the type checker what the judge supplies to any solution.
_DECLARATIONS = re.compile(
    r"^(from trainer\.judge\.harness\.nodes import .*|from typing import TYPE_CHECKING"
    r"|if TYPE_CHECKING:.*(\n+ .*)+)\n",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Approach:
    """An approach is one reference solution, with its complexity."""

    name: str
    """The file's name without its extension."""
    title: str
    time: str
    space: str
    too_slow: bool
    misses_the_point: bool
    source: str
    language: str = "python"


@dataclass(frozen=True)
class Mistake:
    """A mistake is a known wrong edit of an approach, with the pitfall that it shows."""

    id: str
    pitfall: str
    approach: Approach
    explanation: str
    too_slow: bool
    source: str
    """The approach with the mistake made."""
    lines: tuple[int, ...]
    """The lines of `source` that were changed, or that border a removal."""


@dataclass(frozen=True)
class WrongIdea:
    """A wrong idea is a whole program whose plan cannot work, however well it is carried out."""

    id: str
    title: str
    explanation: str
    """Why it fails. It names no variable, and does not say what to do instead."""
    source: str


@dataclass(frozen=True)
class WrittenHints:
    """These are the texts of a problem's ladder of hints. An own problem may lack any."""

    sizes: str = ""
    """A clause that says what the letters of the first approach's complexity stand for."""
    waste: str = ""
    """The work that a brute force repeats."""
    question: str = ""
    pattern: str = ""
    idea: str = ""
    outline: str = ""


@dataclass(frozen=True)
class Reference:
    """A reference holds a problem's approaches, and reads its notes and known mistakes."""

    folder: Path
    approaches: tuple[Approach, ...]
    """The first is the one to imitate, and gives the bank its answers."""

    @property
    def accepted(self) -> tuple[Approach, ...]:
        return tuple(approach for approach in self.approaches if not approach.too_slow)

    @property
    def notes(self) -> str:
        path = self.folder / "notes.md"
        return read_text(path) if path.exists() else ""

    @property
    def hints(self) -> WrittenHints:
        if not (path := self.folder / "hints.toml").exists():
            return WrittenHints()
        fields = tuple(WrittenHints.__dataclass_fields__)
        table = read_table(path).only(fields)
        return WrittenHints(*(table.get(field, str, "").strip("\n") for field in fields))

    def section(self, title: str) -> str:
        """Returns one section of the notes, without its heading."""
        return f"\n{self.notes}".partition(f"\n## {title}\n")[2].partition("\n## ")[0].strip()

    @property
    def follow_ups(self) -> tuple[Flashcard, ...]:
        """The `###` questions of the notes' "Follow-up" section."""
        section = self.section("Follow-up")
        parts = [part.partition("\n") for part in f"\n{section}".split("\n### ")[1:]]
        return tuple(
            Flashcard(
                "-".join(re.findall(r"\w+", question.lower())), question.strip(), answer.strip()
            )
            for question, _, answer in parts
        )

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        fields = ("id", "pitfall", "approach", "old", "new", "explanation", "too_slow")
        return tuple(map(self._mistake, self._known("mistake", fields)))

    @property
    def wrong_ideas(self) -> tuple[WrongIdea, ...]:
        fields = tuple(WrongIdea.__dataclass_fields__)
        tables = self._known("wrong_idea", fields)
        return tuple(WrongIdea(*(table.get(field, str) for field in fields)) for table in tables)

    @property
    def alternatives(self) -> dict[str, str]:
        """Right programs in other common shapes, by id. They are never shown whole."""
        path = self.folder / "alternatives.toml"
        tables = read_table(path).tables("alternative", ("id", "source")) if path.exists() else []
        return {table.get("id", str): table.get("source", str) for table in tables}

    def translation(self, extension: str) -> str | None:
        """Returns the reference in another language, such as ".java", if the problem has one."""
        path = self.folder / f"solution{extension}"
        return read_text(path) if path.exists() else None

    def _known(self, kind: str, fields: tuple[str, ...]) -> list[TomlTable]:
        path = self.folder / "mistakes.toml"
        return read_table(path).tables(kind, fields) if path.exists() else []

    def _mistake(self, table: TomlTable) -> Mistake:
        by_name = {approach.name: approach for approach in self.approaches}
        approach = by_name[table.choice("approach", list(by_name))]
        old = table.get("old", str)
        if (count := approach.source.count(old)) != 1:
            raise table.fault("old", f"must occur once in {approach.name}.py, not {count} times")
        source = approach.source.replace(old, table.get("new", str))
        return Mistake(
            table.get("id", str),
            table.get("pitfall", str),
            approach,
            table.get("explanation", str),
            table.get("too_slow", bool, False),
            source,
            _changed_lines(approach.source, source),
        )


def load_reference(problem: Problem) -> Reference:
    folder = problem.reference_folder
    listing = folder / "approaches.toml"
    if problem.own and not listing.exists():
        source = _source(folder / "solution.py")
        return Reference(folder, (Approach("solution", "Solution", "", "", False, False, source),))
    table = read_table(listing)
    fields = ("name", "title", "time", "space", "too_slow", "misses_the_point")
    approaches = tuple(
        Approach(
            t.get("name", str),
            t.get("title", str),
            t.get("time", str),
            t.get("space", str),
            t.get("too_slow", bool, False),
            t.get("misses_the_point", bool, False),
            _source(folder / f"{t.get('name', str)}.py"),
        )
        for t in table.tables("approach", fields)
    )
    if not approaches or approaches[0].too_slow:
        raise table.fault("approach", "the first approach must be an accepted one")
    return Reference(folder, approaches)


def _source(path: Path) -> str:
    return re.sub(r"\n{4,}", "\n\n\n", _DECLARATIONS.sub("", read_text(path))).lstrip("\n")


def _changed_lines(before: str, after: str) -> tuple[int, ...]:
    lines = after.splitlines()
    changed: set[int] = set()
    for tag, _, _, start, end in SequenceMatcher(None, before.splitlines(), lines).get_opcodes():
        if tag != "equal":
            changed.update(range(start + 1, end + 1) if end > start else (start, start + 1))
    return tuple(sorted(line for line in changed if 1 <= line <= len(lines)))
