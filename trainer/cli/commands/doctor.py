"""Defines `trainer doctor`, which says which languages work on this machine."""

import sys
import textwrap

import click

from trainer.checking.doctor import LanguageHealth, LanguageStatus, examine
from trainer.errors import TrainerError
from trainer.judge.harness.confine import landlock_version
from trainer.judge.languages.registry import LANGUAGES
from trainer.paths import cache_dir, data_dir

_COLOURS = {
    LanguageStatus.WORKS: "green",
    LanguageStatus.MISSING: "yellow",
    LanguageStatus.BROKEN: "red",
}


@click.command()
def command() -> None:
    """Judge a solution in each language, and show how to add the rest.

    The exit code is 3 if a language is installed, but cannot be judged.
    """
    broken = False
    for health in map(examine, LANGUAGES):
        _row(health)
        broken = broken or health.state is LanguageStatus.BROKEN
    click.echo(f"\nData:  {data_dir()}\nCache: {cache_dir()}")
    if landlock_version() < 1:
        click.echo("This system has no Landlock, so a solution can write outside its own folder.")
    if broken:
        sys.exit(TrainerError.exit_code)


def _row(health: LanguageHealth) -> None:
    found = [f"{health.version:9} {health.command}"] if health.command else []
    text = textwrap.indent("\n".join([*found, *health.remarks]), " " * 20).lstrip()
    mark = click.style(f"{health.state:7}", fg=_COLOURS[health.state])
    click.echo(f"{health.title:10} {mark}  {text}")
