import gc
import sys
import time

import click

from trainer.judge.launch import warm_up


@click.command()
@click.argument("name", metavar="PROBLEM")
@click.argument("file", type=click.Path(readable=False))
@click.option("--hint", type=click.Choice(("line", "repair")), help="Show the line, or the repair.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every hint.")
def command(name: str, file: str, hint: str | None, as_json: bool) -> None:
    """Judge a file, and record nothing."""
    started = time.monotonic()
    warm_up()
    gc.disable()  # imports and answers are many objects, and no garbage
    from pathlib import Path

    from trainer.catalog.catalog import load_catalog
    from trainer.cli import feedback
    from trainer.diagnosis.diagnose import diagnose, seconds_left
    from trainer.judge.judging import judge
    from trainer.judge.source import read_source

    problem = load_catalog().find(name)
    source = read_source(Path(file))
    verdict = judge(problem, source)
    gc.freeze()
    gc.enable()
    if not as_json:
        feedback.print_verdict(problem, verdict)
    diagnosis = diagnose(problem, source, verdict, seconds=seconds_left(started))
    if as_json:
        import json

        click.echo(json.dumps(feedback.feedback_json(problem, verdict, diagnosis, "repair")))
    else:
        feedback.print_diagnosis(problem, verdict, diagnosis, hint)
    sys.exit(0 if verdict.accepted else 1)
