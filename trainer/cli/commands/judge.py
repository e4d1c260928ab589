import sys
from pathlib import Path

import click

from trainer.catalog.catalog import load_catalog
from trainer.cli import feedback
from trainer.diagnosis.diagnose import diagnose
from trainer.judge.judging import judge
from trainer.judge.source import read_source


@click.command()
@click.argument("name", metavar="PROBLEM")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--hint", type=click.Choice(feedback.HINTS), help="Show the line, or the repair.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every hint.")
def command(name: str, file: Path, hint: str | None, as_json: bool) -> None:
    """Judge a file, and record nothing."""
    problem = load_catalog().find(name)
    source = read_source(file)
    verdict = judge(problem, source)
    if as_json:
        import json

        diagnosis = diagnose(problem, source, verdict)
        click.echo(json.dumps(feedback.feedback_json(problem, verdict, diagnosis, "repair")))
    else:
        feedback.print_verdict(problem, verdict)
        feedback.print_diagnosis(problem, verdict, diagnose(problem, source, verdict), hint)
    sys.exit(0 if verdict.accepted else 1)
