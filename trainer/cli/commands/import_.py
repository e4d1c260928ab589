"""Defines `trainer import`, which merges in an export or a CSV, or takes that back."""

import sys
from pathlib import Path

import click

from trainer.cli.learner import open_learner
from trainer.practice.dates import ORDERS
from trainer.practice.transfer.importing import ImportResult, import_file
from trainer.practice.transfer.undoing import UndoneImport, undo_import
from trainer.text import plural, printable

_STEPS = 200
_NAMED = 50


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option(
    "--dates",
    "order",
    type=click.Choice(ORDERS, case_sensitive=False),
    help="The order of day, month and year, for a CSV whose dates do not show it.",
)
@click.option("--undo", is_flag=True, help="Take back the last import, and nothing else.")
def command(file: Path | None, order: str | None, undo: bool) -> None:
    """Merge in an export, or a CSV of past practice.

    A CSV has the columns `problem` and `date`, and optionally `result` (solved, failed, again,
    hard, good, easy) and `minutes`.
    """
    if undo == (file is not None):
        raise click.UsageError("Give either a FILE, or --undo.")
    if file is None:
        _report_undo(undo_import(open_learner()))
        return
    learner = open_learner(may_replace=True)
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=_STEPS, label="Importing", file=sys.stderr, hidden=hidden) as bar:
        done = 0.0

        def advance(share: float) -> None:
            nonlocal done
            done += share * _STEPS
            if done >= bar.pos + 1:
                bar.update(int(done) - bar.pos)

        imported = import_file(learner, file, order, advance)
        bar.update(_STEPS - bar.pos)
    _report(imported)


def _report(imported: ImportResult) -> None:
    if imported.added:
        events = plural(imported.added, "event")
        known = f"; {imported.known} more were here already" if imported.known else ""
        what = f"{plural(imported.attempts, 'attempt')} ({events}{known})"
        click.echo(f"Imported {what if imported.attempts else events + known}.")
    else:
        click.echo("Nothing new: it is all here already." if imported.known else "It is empty.")
    for note in imported.messages:
        click.echo(printable(note))
    if imported.missing:
        click.echo("Not in the catalogue, but kept; each will count once its problem exists:")
    for name, rows in list(imported.missing.items())[:_NAMED]:
        click.echo(f"  {printable(name)} ({plural(rows, 'attempt')})")
    if len(imported.missing) > _NAMED:
        click.echo(f"  and {len(imported.missing) - _NAMED} more")
    if imported.backup:
        advice = f"`trainer import --undo` takes it back. The log as it was: {imported.backup}"
        click.secho(advice, dim=True, err=True)


def _report_undo(undone: UndoneImport) -> None:
    what = f"{plural(undone.attempts, 'attempt')} ({plural(undone.events, 'event')})"
    click.echo(f"Took back the import of {undone.name}: {what}. Your other work is as it was.")
    for note in undone.messages:
        click.echo(printable(note))
