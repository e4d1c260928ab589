"""Defines `trainer restore`, which goes back to a backup."""

import sys
from datetime import datetime
from pathlib import Path

import click

from trainer.errors import InputError
from trainer.practice.transfer.restoring import (
    RestorePoint,
    newer_working_files,
    restore,
    restore_points,
    suggested,
)
from trainer.text import plural


@click.command()
@click.argument("backup", required=False)
@click.option("--list", "only_list", is_flag=True, help="List the backups, and change nothing.")
def command(backup: str | None, only_list: bool) -> None:
    """Go back to a backup, after saving what is there now.

    BACKUP is a number from the list, or a file. Without it, a terminal asks, and a script gets the
    newest sound backup that differs from what is there now.
    """
    points = restore_points()
    if only_list:
        click.echo(_listing(points) or "There are no backups yet.")
        return
    if backup is None:
        backup = suggested(points).name
        if sys.stdin.isatty():
            click.echo(f"{_listing(points)}\n\nWhat is there now will be saved as a backup too.")
            backup = click.prompt("Go back to", backup)
    point = _chosen(points, backup)
    saved = restore(point, datetime.now())
    click.echo(f"Restored {point.path.name}, with {plural(point.attempts, 'attempt')}.")
    if saved:
        click.echo(f"What was there is saved as {saved}")
    if newer := newer_working_files(point):
        click.echo("This code is newer, and stays. `trainer submit PROBLEM FILE` records it again:")
        click.echo("\n".join(f"  {path}" for path in newer))


def _chosen(points: list[RestorePoint], typed: str) -> RestorePoint:
    for point in points:
        if typed.strip() in (point.name, point.path.name):
            return point
    if not Path(typed).is_file():
        raise InputError(f"There is no backup {typed!r}. `trainer restore --list` shows them.")
    return RestorePoint(Path(typed))


def _listing(points: list[RestorePoint]) -> str:
    return "\n".join(
        f"{point.name:>4}  {point.taken:%Y-%m-%d %H:%M}  {point.occasion:18}"
        + (plural(point.attempts, "attempt") if point.contents else "cannot be used")
        for point in points
    )
