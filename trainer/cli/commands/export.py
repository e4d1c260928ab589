"""Defines `trainer export`, which writes the log as JSON Lines."""

import sys
from pathlib import Path

import click

from trainer.cli.learner import open_learner
from trainer.cli.streams import remark
from trainer.practice.transfer.exporting import export, export_file
from trainer.practice.transfer.files import MAX_FILE_BYTES
from trainer.practice.transfer.lines import MAX_BYTES
from trainer.text import plural


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE even if it holds what your log lacks.")
def command(file: Path, force: bool) -> None:
    """Write all that you made as JSON Lines; - is standard output."""
    learner = open_learner()
    if file == Path("-"):
        exported = export(learner)
        # A slow reader, such as a pager, must not keep the database from being written.
        sys.stdout.writelines(list(exported.lines))
        left_out = exported.left_out
    else:
        written, left_out = export_file(learner, file, force)
        click.echo(f"Exported {plural(written, 'event')} to {file}.", err=not file.is_file())
        if file.stat().st_size > MAX_BYTES:
            remark(f"To import it, split it between lines into parts under {MAX_BYTES >> 20} MB.")
    for path in left_out:
        remark(f"Left out, as unreadable, past {MAX_FILE_BYTES >> 20} MB or too deep: {path}")
