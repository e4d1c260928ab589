"""Defines `trainer watch`, which does `trainer run` on every save."""

from contextlib import suppress
from threading import Event

import click

from trainer.cli.arguments import problem_argument
from trainer.cli.feedback import print_run
from trainer.cli.learner import open_learner
from trainer.cli.streams import remark, warn
from trainer.errors import InputError
from trainer.practice import new_links
from trainer.practice.attempt import opening
from trainer.practice.settings import language_id


@click.command()
@problem_argument
@click.option("--language", "-l", help="As for `trainer start`.")
def command(name: str, language: str | None) -> None:
    """Run the examples, your cases and the last failing one on every save."""
    learner = open_learner()
    problem = new_links.find(learner.catalog, name)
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
                    print_run(problem, run := attempt.run(saved.text), brief=True)
                    warn(run.remarks)
                except InputError as error:
                    remark(str(error))
            if attempt.ended:
                return
