import platform
import sys
import textwrap

import click

from trainer.judge.harness.confine import landlock_version
from trainer.judge.languages.compiled.toolchain import MissingCompiler
from trainer.judge.languages.registry import COMPILED, compiled_language
from trainer.paths import cache_dir, data_dir


@click.command()
def command() -> None:
    """Show which languages can be judged here, and how to add the rest."""
    _row(True, "Python", f"{platform.python_version():9} {sys.executable}")
    for language in map(compiled_language, COMPILED):
        try:
            found = language.toolchain(afresh=True)
        except MissingCompiler as error:
            _row(False, language.title, str(error).replace(" To install", "\nTo install"))
        else:
            _row(True, language.title, f"{found.version:9} {found.command}")
    click.echo(f"\nData:  {data_dir()}\nCache: {cache_dir()}")
    if landlock_version() < 1:
        click.echo("This system has no Landlock, so a solution can write outside its own folder.")


def _row(found: bool, title: str, text: str) -> None:
    mark = click.style("found  ", fg="green") if found else click.style("missing", fg="yellow")
    click.echo(f"{title:7} {mark}  {textwrap.indent(text, ' ' * 17).lstrip()}")
