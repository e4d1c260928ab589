"""This module reads what is taught apart from any one problem: topics, patterns, pitfalls."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from trainer.catalog.problem import LISTS, Problem
from trainer.catalog.tables import TomlTable, read_tables, read_text
from trainer.paths import CONTENT

PRIORITIES = ("high", "middle", "low")
SYMPTOMS = (
    "missing-items",
    "extra-items",
    "repeated-items",
    "aliased-rows",
    "wrong-order",
    "false-positive",
    "false-negative",
    "too-high",
    "too-low",
    "wrong-value",
    "too-slow",
    "out-of-memory",
    "runaway-recursion",
    "index-error",
    "key-error",
    "none-error",
    "other-error",
)


@dataclass(frozen=True)
class Flashcard:
    """A flashcard is a question and its answer, in Markdown. Its id is stable within its owner."""

    id: str
    question: str
    answer: str


@dataclass(frozen=True)
class Topic:
    """A topic is a family of problems, such as graphs, with its guide and its tricks."""

    id: str
    title: str
    order: int
    priority: str
    """How often interviews ask it: one of PRIORITIES."""
    prerequisites: tuple[str, ...]
    signals: tuple[str, ...]
    """What in a statement points to this topic; these make up the guide to choosing."""
    guide: str
    template: str
    tricks: tuple[Flashcard, ...]


@dataclass(frozen=True)
class Pattern:
    """A pattern is a technique that solves several problems, with how to recognise it."""

    id: str
    title: str
    topic: str
    recognise: str
    idea: str
    template: str


@dataclass(frozen=True)
class Pitfall:
    """A pitfall is a common kind of mistake, with its symptom, its cause and its cure."""

    id: str
    title: str
    topic: str
    symptom: str
    why: str
    cure: str
    wrong: str
    right: str
    shows_as: tuple[str, ...]
    """Which of SYMPTOMS it causes."""
    language: str = "python"
    """That of its examples. In any other than Python, it is a pitfall of every problem."""


@cache
def topics() -> dict[str, Topic]:
    """Returns the topics by id, in learning order."""
    found = [
        Topic(
            name,
            t.get("title", str),
            t.get("order", int),
            t.choice("priority", PRIORITIES),
            t.strings("prerequisites"),
            t.strings("signals"),
            t.get("guide", str, ""),
            t.get("template", str, ""),
            tuple(
                Flashcard(c.get("id", str), c.get("question", str), c.get("answer", str))
                for c in t.tables("trick", ("id", "question", "answer"))
            ),
        )
        for name, t in _tables("topics").items()
    ]
    return {topic.id: topic for topic in sorted(found, key=lambda topic: topic.order)}


@cache
def patterns() -> dict[str, Pattern]:
    fields = ("title", "topic", "recognise", "idea", "template")
    return {
        name: Pattern(name, *(t.get(field, str) for field in fields))
        for name, t in _tables("patterns").items()
    }


@cache
def pitfalls() -> dict[str, Pitfall]:
    fields = ("title", "topic", "symptom", "why", "cure", "wrong", "right")
    return {
        name: Pitfall(
            id=name,
            shows_as=t.strings("shows_as"),
            language=t.get("language", str, "python"),
            **{field: t.get(field, str) for field in fields},
        )
        for name, t in _tables("pitfalls").items()
    }


def topic_title(name: str) -> str:
    return topics()[name].title if name in topics() else LISTS.get(name, name)


def topics_of(problem: Problem) -> tuple[str, ...]:
    """Returns the problem's home topic, then every other whose patterns it uses."""
    known = patterns()
    others = (known[pattern].topic for pattern in problem.patterns if pattern in known)
    return tuple(dict.fromkeys((problem.topic, *others)))


def guide_to_choosing() -> str:
    """Returns Markdown on how to pick a technique, and on what points to each topic."""
    sections = [
        f"## {topic.title}\n\n" + "\n".join(f"- {signal}" for signal in topic.signals)
        for topic in topics().values()
    ]
    return "\n\n".join([read_text(CONTENT / "reference" / "choosing.md").strip(), *sections])


def _tables(group: str) -> dict[str, TomlTable]:
    """Reads a folder of TOML files. One that does not parse is left to `trainer check`."""
    folder = str(CONTENT / "reference" / group)
    paths = [f"{folder}/{name}" for name in sorted(os.listdir(folder))]
    return {Path(table.path).stem: table for table in read_tables(group, paths)[0]}
