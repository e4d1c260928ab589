"""Defines the PROBLEM argument that commands share, and completes it in a shell."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def _complete(context: click.Context, _: click.Parameter, typed: str) -> "list[CompletionItem]":
    from click.shell_completion import CompletionItem

    from trainer.catalog.catalog import load_catalog
    from trainer.practice.names import completions
    from trainer.text import printable

    found = completions(load_catalog(), typed)
    return [CompletionItem(slug, help=printable(label)) for slug, label in found.items()]


problem_argument = click.argument("name", metavar="PROBLEM", shell_complete=_complete)


class ProblemCompleter(click.Command):
    """Stands in for a command while its PROBLEM is completed, to save importing it."""

    def __init__(self, name: str, load: Callable[[], click.Command | None]) -> None:
        super().__init__(name)
        self._load = load
        problem_argument(self)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> "list[CompletionItem]":
        """Completes an option, which only the command itself knows."""
        command = self._load()
        return command.shell_complete(ctx, incomplete) if command else []
