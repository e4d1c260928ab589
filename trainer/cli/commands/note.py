"""Defines `trainer note`, which shows the learner's note on a problem, or changes it."""

import click

from trainer.cli.arguments import problem_argument
from trainer.cli.learner import open_learner
from trainer.cli.streams import remark, typed_or_piped
from trainer.errors import InputError, TrainerError
from trainer.practice import new_links, notes
from trainer.text import printable


@click.command()
@problem_argument
@click.argument("words", metavar="[TEXT]", nargs=-1)
@click.option("--replace", is_flag=True, help="Make TEXT the whole note.")
@click.option("--edit", is_flag=True, help="Open the note in $EDITOR.")
@click.option("--clear", is_flag=True, help="Delete the note.")
def command(name: str, words: tuple[str, ...], replace: bool, edit: bool, clear: bool) -> None:
    """Show your note on a problem, or add TEXT to it.

    A TEXT of - is read from standard input; put -- before one that begins with a dash. A note
    holds 10,000 characters, and is hidden while its problem is being solved.
    """
    if edit + clear + bool(words) > 1 or (replace and not words):
        raise InputError("Give TEXT, TEXT with --replace, --edit or --clear: one of those.")
    learner = open_learner()
    problem = new_links.find(learner.catalog, name)
    label, text = printable(problem.label), typed_or_piped(" ".join(words))
    if edit:
        _edit(notes.edit(learner, problem))
    elif clear or replace:
        notes.rewrite(learner, problem, text)
        click.echo(f"{'Rewrote' if text.strip() else 'Cleared'} your note on {label}.")
    elif words:
        notes.add(learner, problem, text)
        click.echo(f"Added to your note on {label}.")
    elif note := notes.edit(learner, problem).text:
        click.echo(printable(note))
    else:
        remark(f'You have no note on {label}. `trainer note {problem.slug} "…"` writes one.')


def _edit(draft: notes.NoteDraft) -> None:
    try:
        text = click.edit(draft.text + "\n", extension=".md")
    except UnicodeError:
        raise InputError("The editor did not save UTF-8 text. The note is as it was.") from None
    if text is None:
        remark("The editor saved nothing, so the note is as it was.")
        return
    try:
        draft.save(text)
    except TrainerError:
        click.echo(printable(text))  # or what was typed would be lost
        raise
    click.echo(printable(f"Saved your note on {draft.problem.label}."))
