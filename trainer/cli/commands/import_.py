import sys
from pathlib import Path

import click

from trainer.catalog.drawing import printable
from trainer.cli.learner import open_learner
from trainer.practice.dates import ORDERS
from trainer.practice.transfer.importing import Imported, import_file
from trainer.schedule.days import count

_STEPS = 200
_NAMED = 50


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--dates",
    "order",
    type=click.Choice(ORDERS, case_sensitive=False),
    help="The order of day, month and year, for a CSV whose dates do not show it.",
)
def command(file: Path, order: str | None) -> None:
    """Merge in an export, or a CSV of past practice.

    A CSV has the columns `problem` and `date`, and optionally `result` (solved, failed, again,
    hard, good, easy) and `minutes`.
    """
    learner = open_learner()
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


def _report(imported: Imported) -> None:
    if imported.added:
        events = count(imported.added, "event")
        known = f"; {imported.known} more were here already" if imported.known else ""
        click.echo(f"Imported {count(imported.attempts, 'attempt')} ({events}{known}).")
    else:
        click.echo("Nothing new: it is all here already." if imported.known else "It is empty.")
    if imported.settings_adopted:
        click.echo("Its settings are now in use, as this machine had none.")
    if imported.missing:
        click.echo("Not in the catalogue, but kept; each will count once its problem exists:")
    for name, rows in list(imported.missing.items())[:_NAMED]:
        click.echo(f"  {printable(name)} ({count(rows, 'attempt')})")
    if len(imported.missing) > _NAMED:
        click.echo(f"  and {len(imported.missing) - _NAMED} more")
    if imported.backup:
        click.secho(f"The log as it was before: {imported.backup}", dim=True, err=True)
