"""Defines `trainer watch`, which runs the examples on every save."""

from contextlib import suppress
from threading import Event

import click

from trainer.cli.feedback import print_results
from trainer.cli.learner import open_learner
from trainer.cli.streams import remark
from trainer.errors import InputError
from trainer.practice.attempt import opening
from trainer.practice.settings import language_id


@click.command()
@click.argument("name", metavar="PROBLEM")
@click.option("--language", "-l", help="As for `trainer start`.")
def command(name: str, language: str | None) -> None:
    """Run the examples on every save of the working file."""
    learner = open_learner()
    problem = learner.catalog.find(name)
    attempt = opening.start(learner, problem, language and language_id(language))
    remark(attempt.notice)
    click.echo(
        f"Watching {attempt.workspace.path}\nCtrl+C stops; `trainer submit {problem.slug}` submits."
    )
    last_run = attempt.workspace.starter
    with suppress(KeyboardInterrupt):
        for _ in attempt.workspace.changes(Event()):
            saved = attempt.workspace.save(attempt.workspace.text)
            remark(saved.notice)
            if saved.text != last_run:
                last_run = saved.text
                click.secho(f"\n{learner.now():%H:%M:%S}  {problem.label}", bold=True)
                try:
                    print_results(problem, attempt.run(saved.text))
                except InputError as error:
                    remark(str(error))
            if attempt.ended:
                return
