"""Defines `trainer import`, which brings in past practice or an export, or takes that back."""

import codecs
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from trainer.cli.commands import audit
from trainer.cli.learner import open_learner
from trainer.cli.streams import in_terminal
from trainer.practice.dates import ORDERS
from trainer.practice.learner import Learner
from trainer.practice.transfer.importing import ImportedList, ImportResult, import_file, import_list
from trainer.practice.transfer.questions import (
    SKIP_UNREADABLE,
    Answers,
    Option,
    Question,
    Unsettled,
)
from trainer.practice.transfer.sheet.headers import Role
from trainer.practice.transfer.sheet.records import CORRECTION, PRACTICE
from trainer.practice.transfer.sheet.values import HOURS, MINUTES
from trainer.practice.transfer.undoing import UndoneImport, undo_import
from trainer.text import plural, printable

T = TypeVar("T")
_STEPS = 200
_NAMED = 50


def _pairs(ctx: click.Context, option: click.Parameter, texts: Sequence[str]) -> dict[str, str]:
    pairs = {}
    for text in texts:
        about, _, answer = map(str.strip, text.rpartition("="))
        if not (about and answer):
            raise click.BadParameter(f"write it as {option.metavar}, and not as {text!r}.")
        pairs[about] = answer.lower()
    return pairs


def _encoding(ctx: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        return name and codecs.lookup(name).name
    except LookupError:
        raise click.BadParameter(f"no encoding is called {name!r}.") from None


_pair_option = partial(click.option, multiple=True, callback=_pairs)


@click.command()
@click.argument("file", metavar="[PATH]", required=False, type=click.Path(path_type=Path))
@click.option("--undo", is_flag=True, help="Take back the last import, and nothing else.")
@click.option(
    "--list", "name", metavar="NAME", help="Put its problems on your list NAME; record no practice."
)
@click.option("--skip-unreadable", is_flag=True, help="Pass over the rows that cannot be read.")
@click.option(
    "--dates",
    type=click.Choice(ORDERS, case_sensitive=False),
    help="The order of day, month and year, for dates that do not show it.",
)
@click.option("--year", metavar="YEAR|recent", help="For dates that have none.")
@click.option("--times", type=click.Choice([HOURS, MINUTES]), help="What a time such as 1:30 is.")
@_pair_option("--column", metavar="NAME=ROLE", help=f"What a column holds: {', '.join(Role)}.")
@_pair_option(
    "--value",
    metavar="TEXT=RESULT",
    help="What a value means: solved, easy, hard, failed, todo, skip.",
)
@_pair_option(
    "--problem", metavar="TEXT=PROBLEM", help="Which problem is meant; or new (link-only), or skip."
)
@_pair_option("--sheet", metavar="NAME=done|skip", help="Whether a worksheet is of practice.")
@click.option(
    "--changed",
    type=click.Choice([CORRECTION, PRACTICE]),
    help="Whether a row whose date has moved is a correction, or another practice.",
)
@click.option("--encoding", callback=_encoding, help="Of a text file, such as cp1251 or shift_jis.")
@click.pass_context
def command(
    ctx: click.Context, /, file: Path | None, undo: bool, name: str | None, **options: Any
) -> None:
    """Bring in past practice, or merge an export.

    PATH is a folder or git clone of solutions, a CSV, an .xlsx workbook, Notion's export, a
    Markdown table or checklist, or a list with a title, number or URL on each line. Where a sheet
    is ambiguous it asks; in a script it names one of these options, and imports nothing.
    """
    if undo == (file is not None) or (undo and name is not None):
        raise click.UsageError("Give either a PATH, or --undo.")
    if file is None:
        _report_undo(undo_import(open_learner()))
        return
    learner, answers = open_learner(may_replace=True), _answers(options)
    if name is not None:
        _report_list(_asking(file, answers, partial(import_list, learner, file, name)))
        return
    imported = _asking(file, answers, partial(_import, learner, file))
    _report(imported)
    if imported.code and not in_terminal():
        click.echo("`trainer audit` judges your latest solution of each problem.")
    elif imported.code and click.confirm("Judge your latest solution of each problem now?", True):
        ctx.invoke(audit.command)


def _answers(options: dict[str, Any]) -> Answers:
    answers: dict[tuple[Option, str], str] = {}
    for option in Option:
        given = options[option.replace("-", "_")]
        if isinstance(given, dict):
            answers |= {(option, about): answer for about, answer in given.items()}
        elif given:
            answers[option, ""] = str(given)
    return answers


def _asking(file: Path, answers: Answers, run: Callable[[Answers], T]) -> T:
    """Runs an import again with each round of answers. A pipe cannot be read again."""
    while True:
        try:
            return run(answers)
        except Unsettled as unsettled:
            if not (in_terminal() and (file.is_file() or file.is_dir())):
                raise
            if unsettled.questions:
                answers = {**answers, **_ask(unsettled.questions)}
                continue
            click.echo("\n".join(printable(str(row)) for row in unsettled.unreadable))
            rows = plural(len(unsettled.unreadable), "row")
            if not click.confirm(f"Pass over {rows} and import the rest?"):
                raise Unsettled((), ()) from None
            answers = {**answers, **SKIP_UNREADABLE}


def _ask(questions: Sequence[Question]) -> Answers:
    answers: dict[tuple[Option, str], str] = {}
    for question in questions:
        if question.key in answers:
            continue
        click.echo(printable(question.text))
        for number, meaning in enumerate(question.choices.values(), 1):
            click.echo(printable(f"  {number}. {meaning}"))
        chosen = click.prompt("Which", type=click.IntRange(1, len(question.choices)))
        first = all(option is not question.option for option, _ in answers)
        answers[question.key] = answer = list(question.choices)[chosen - 1]
        alike = [q.key for q in questions if q.option is question.option is Option.CHANGED][1:]
        if first and alike and click.confirm(f"The same for {plural(len(alike), 'more row')}?"):
            answers |= dict.fromkeys(alike, answer)
    return answers


def _import(learner: Learner, file: Path, answers: Answers) -> ImportResult:
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=_STEPS, label="Importing", file=sys.stderr, hidden=hidden) as bar:
        done = 0.0

        def advance(share: float) -> None:
            nonlocal done
            done += share * _STEPS
            if done >= bar.pos + 1:
                bar.update(int(done) - bar.pos)

        imported = import_file(learner, file, answers, advance)
        bar.update(_STEPS - bar.pos)
    return imported


def _report(imported: ImportResult) -> None:
    if imported.added:
        events = plural(imported.added, "event")
        known = f"; {imported.known} more were here already" if imported.known else ""
        counts = ((imported.attempts, "attempt"), (imported.notes, "note"))
        what = " and ".join(plural(number, noun) for number, noun in counts if number)
        click.echo(f"Imported {what} ({events}{known})." if what else f"Imported {events}{known}.")
    elif imported.known:
        click.echo("Nothing new: it is all here already.")
    else:
        click.echo("It records no practice." if imported.messages else "It is empty.")
    if imported.replaced:
        click.echo(f"Replaced {plural(imported.replaced, 'attempt')} of an earlier import.")
    for note in imported.messages:
        click.echo(printable(note))
    missing = imported.missing.items()
    _report_link_only([f"{name} ({plural(n, 'attempt')})" for name, n in missing])
    if imported.backup:
        advice = f"`trainer import --undo` takes it back. The log as it was: {imported.backup}"
        click.secho(advice, dim=True, err=True)


def _report_list(made: ImportedList) -> None:
    known = f"; {made.known} more were on it already" if made.known else ""
    click.echo(f"Put {plural(made.added, 'problem')} on the list {made.path.stem}{known}.")
    for note in made.messages:
        click.echo(printable(note))
    _report_link_only(made.link_only)
    click.echo(f"No practice was recorded. The list is {made.path}, and can be your target.")


def _report_link_only(names: Sequence[str]) -> None:
    if names:
        click.echo("Not in the catalogue, so tracked as link-only problems:")
    for name in names[:_NAMED]:
        click.echo(f"  {printable(name)}")
    if len(names) > _NAMED:
        click.echo(f"  and {len(names) - _NAMED} more; `trainer list` shows them all")


def _report_undo(undone: UndoneImport) -> None:
    what = f"{plural(undone.attempts, 'attempt')} ({plural(undone.events, 'event')})"
    click.echo(f"Took back the import of {undone.name}: {what}. Your other work is as it was.")
    for note in undone.messages:
        click.echo(printable(note))
