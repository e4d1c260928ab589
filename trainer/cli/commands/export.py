import sys
from pathlib import Path

import click

from trainer.cli.learner import open_learner, remark
from trainer.practice.transfer.exporting import export_file, export_lines
from trainer.practice.transfer.importing import MAX_BYTES
from trainer.schedule.days import count


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE even if it is not an earlier export.")
def command(file: Path, force: bool) -> None:
    """Write the whole log as JSON Lines; - is standard output."""
    learner = open_learner()
    if file == Path("-"):
        # A slow reader, such as a pager, must not keep the database from being written.
        sys.stdout.writelines(list(export_lines(learner)))
        return
    written = export_file(learner, file, force)
    click.echo(f"Exported {count(written, 'event')} to {file}.", err=not file.is_file())
    if file.stat().st_size > MAX_BYTES:
        remark(f"To import it, split it between lines into parts of under {MAX_BYTES >> 20} MB.")
