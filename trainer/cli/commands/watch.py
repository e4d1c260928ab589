from contextlib import suppress
from threading import Event

import click

from trainer.cli.feedback import print_results
from trainer.cli.learner import open_learner, remark
from trainer.errors import InputError
from trainer.practice.attempt import attempts
from trainer.practice.settings import language_id


@click.command()
@click.argument("name", metavar="PROBLEM")
@click.option("--language", "-l", help="As for `trainer start`.")
def command(name: str, language: str | None) -> None:
    """Run the examples on every save of the working file."""
    learner = open_learner()
    problem = learner.catalog.find(name)
    attempt = attempts.start(learner, problem, language and language_id(language))
    remark(attempt.notice)
    click.echo(f"Watching {attempt.path}\nCtrl+C stops; `trainer submit {problem.slug}` submits.")
    last_run = attempt.starter
    with suppress(KeyboardInterrupt):
        for _ in attempt.changes(Event()):
            synced = attempt.save(attempt.text)
            remark(synced.notice)
            if synced.text != last_run:
                last_run = synced.text
                click.secho(f"\n{learner.now():%H:%M:%S}  {problem.label}", bold=True)
                try:
                    print_results(problem, attempt.run(synced.text))
                except InputError as error:
                    remark(str(error))
            if attempt.ended:
                return
