"""Defines `trainer list`, which lists and searches the problems."""

import json
from enum import StrEnum

import click

from trainer.catalog.problem import Difficulty
from trainer.catalog.teaching import patterns, topics
from trainer.cli.learner import open_learner
from trainer.errors import InputError
from trainer.practice import settings
from trainer.practice.planning import browse
from trainer.text import printable, shortened

_COLOURS = {"easy": "green", "medium": "yellow", "hard": "red"}


def _choice(kind: type[StrEnum]) -> "click.Choice[str]":
    return click.Choice([member.value for member in kind], case_sensitive=False)


def _lists(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    return [name for name in settings.targets() if name.startswith(typed.lower())]


@click.command()
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option("--topic", help="A topic's id.")
@click.option("--pattern", help="A pattern's id.")
@click.option("--difficulty", type=_choice(Difficulty))
@click.option("--list", "list_id", shell_complete=_lists, help="A list, which may be your own.")
@click.option("--status", type=_choice(browse.ProblemStatus))
@click.option("--random", "at_random", is_flag=True, help="Only one of those, picked at random.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(words: tuple[str, ...], at_random: bool, as_json: bool, **filters: str | None) -> None:
    """List the problems, in learning order.

    WORDs are looked for in their names and in your notes.
    """
    chosen = {name: value.lower() for name, value in filters.items() if value}
    for name, known in (("topic", topics()), ("pattern", patterns())):
        if name in chosen and chosen[name] not in known:
            raise InputError(f"{chosen[name]!r} is not one of the {name}s: {', '.join(known)}.")
    if (target := settings.list_id(chosen.pop("list_id", "all"))) != "all":
        chosen["list_id"] = target
    rows = browse.search(browse.rows(open_learner()), " ".join(words), **chosen)
    if at_random:
        picked = browse.at_random(rows)
        rows = tuple(row for row in rows if row.problem == picked)
    if as_json:
        click.echo(json.dumps([_row_json(row) for row in rows]))
        return
    for title, section in browse.sections(rows):
        if not at_random:  # the topic would be a hint
            click.secho(printable(title), bold=True)
        click.echo("\n".join(map(_row_text, section)))
    if not rows:
        click.echo("No problem matches.")


def _row_text(row: browse.ProblemRow) -> str:
    problem = row.problem
    title = shortened(printable(problem.title), 42)
    difficulty = click.style(f"{problem.difficulty:6}", _COLOURS[problem.difficulty])
    standing = f"{row.status:9} {row.due}" if row.due else row.status
    found = click.style("  in your note", dim=True) if row.by_note else ""
    return f"{problem.number or '':>6}  {title:42}  {difficulty}  {standing}{found}"


def _row_json(row: browse.ProblemRow) -> dict[str, object]:
    return {
        "number": row.problem.number,
        "slug": row.problem.slug,
        "title": row.problem.title,
        "topic": row.problem.topic,
        "difficulty": row.problem.difficulty,
        "lists": row.problem.lists,
        "attempts": row.attempts,
        "due": row.due and row.due.isoformat(),
        "status": row.status,
        "url": row.problem.link or None,
    }
