import gc
import sys

import click

from trainer.judge.launch import warm_up


@click.command()
@click.argument("name", metavar="PROBLEM")
@click.argument("file", type=click.Path(readable=False))
@click.option("--hint", type=click.Choice(("line", "repair")), help="Show the line, or the repair.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every hint.")
def command(name: str, file: str, hint: str | None, as_json: bool) -> None:
    """Judge a file, and record nothing."""
    warm_up()
    gc.disable()  # imports and answers are many objects, and no garbage
    from pathlib import Path

    from trainer.catalog.catalog import load_catalog
    from trainer.cli import feedback
    from trainer.diagnosis.diagnose import diagnose
    from trainer.judge.judging import judge
    from trainer.judge.source import read_source

    problem = load_catalog().find(name)
    source = read_source(Path(file))
    verdict = judge(problem, source)
    gc.freeze()
    gc.enable()
    if as_json:
        import json

        diagnosis = diagnose(problem, source, verdict)
        click.echo(json.dumps(feedback.feedback_json(problem, verdict, diagnosis, "repair")))
    else:
        feedback.print_verdict(problem, verdict)
        feedback.print_diagnosis(problem, verdict, diagnose(problem, source, verdict), hint)
    sys.exit(0 if verdict.accepted else 1)
