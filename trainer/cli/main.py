"""Defines the `trainer` command. Each subcommand is imported only when it is asked for."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from trainer.cli.arguments import ProblemCompleter
from trainer.cli.streams import guard_streams, in_terminal
from trainer.errors import InputError, TrainerError
from trainer.judge.launch import warm_up

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

_NEEDS_WSL = (
    "On Windows the trainer needs WSL. Run `wsl --install` in PowerShell, "
    "and then install the trainer in the Linux terminal that it gives you."
)
_NEEDS_A_TERMINAL = "The trainer needs a terminal. `trainer --help` lists the other commands."
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""Imports and large answers make many objects, and next to no garbage."""
_OF_A_PROBLEM = (
    *("cases", "give-up", "hint", "judge", "log", "note", "review", "run", "show", "start"),
    *("submit", "track", "watch"),
)
_COMMANDS = (
    *_OF_A_PROBLEM,
    *("audit", "check", "completion", "doctor", "export", "import", "list", "new", "restore"),
    *("stats", "today"),
)


@contextmanager
def _importing() -> Iterator[None]:
    """Keeps the garbage collector off what is imported, which is never garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_COMMANDS)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> "list[CompletionItem]":
        """Completes a command's name without its help, for which it would be imported."""
        from click.shell_completion import CompletionItem

        names = [CompletionItem(n) for n in self.list_commands(ctx) if n.startswith(incomplete)]
        return names + click.Command.shell_complete(self, ctx, incomplete)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, completing = args[0], ctx.resilient_parsing
        if completing and name in _OF_A_PROBLEM and len(args) == 1:
            return name, ProblemCompleter(name, lambda: self.get_command(ctx, name)), []
        if name in ("judge", "run", "submit") and not completing:
            warm_up()  # the judge's child starts while the command is imported
        with _importing():
            return super().resolve_command(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        match cmd_name:
            case "audit":
                from trainer.cli.commands.audit import command
            case "cases":
                from trainer.cli.commands.cases import command
            case "check":
                from trainer.cli.commands.check import command
            case "completion":
                from trainer.cli.commands.completion import command
            case "doctor":
                from trainer.cli.commands.doctor import command
            case "export":
                from trainer.cli.commands.export import command
            case "give-up":
                from trainer.cli.commands.give_up import command
            case "hint":
                from trainer.cli.commands.hint import command
            case "import":
                from trainer.cli.commands.import_ import command
            case "judge":
                from trainer.cli.commands.judge import command
            case "list":
                from trainer.cli.commands.list_ import command
            case "log":
                from trainer.cli.commands.log import command
            case "new":
                from trainer.cli.commands.new import command
            case "note":
                from trainer.cli.commands.note import command
            case "restore":
                from trainer.cli.commands.restore import command
            case "review":
                from trainer.cli.commands.review import command
            case "run":
                from trainer.cli.commands.run import command
            case "show":
                from trainer.cli.commands.show import command
            case "start":
                from trainer.cli.commands.start import command
            case "stats":
                from trainer.cli.commands.stats import command
            case "submit":
                from trainer.cli.commands.submit import command
            case "today":
                from trainer.cli.commands.today import command
            case "track":
                from trainer.cli.commands.track import command
            case "watch":
                from trainer.cli.commands.watch import command
            case _:
                return None
        return command


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="interview-trainer")
@click.pass_context
def trainer(context: click.Context) -> None:
    """Practise coding interviews. With no command, opens today's plan.

    PROBLEM is a number, a slug, a title or a URL, of LeetCode or NeetCode.
    """
    if context.invoked_subcommand is None:
        if not in_terminal():
            raise InputError(_NEEDS_A_TERMINAL)
        with _importing():
            from trainer.tui.main import run
        run()


def main() -> None:
    try:
        if sys.platform == "win32":
            raise InputError(_NEEDS_WSL)
        guard_streams()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        try:
            trainer(prog_name="trainer")
        finally:
            gc.freeze()  # or the interpreter would look for garbage on its way out
            sys.stdout.flush()
    except TrainerError as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(error.exit_code)
    except Exception as error:
        if os.environ.get("TRAINER_DEBUG"):
            raise
        click.echo(
            f"Error: the trainer itself failed ({type(error).__name__}: {error}). "
            "Set TRAINER_DEBUG=1 to see where.",
            err=True,
        )
        sys.exit(TrainerError.exit_code)
