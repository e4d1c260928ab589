"""The `trainer` command. Each subcommand is imported only when it is asked for."""

import os
import sys
from importlib import import_module

import click

from trainer.cli.streams import guard_streams
from trainer.errors import InputError, TrainerError

_NEEDS_WSL = (
    "On Windows the trainer needs WSL. Run `wsl --install` in PowerShell, "
    "and then install the trainer in the Linux terminal that it gives you."
)

# Each is a module of trainer.cli.commands, and defines `command`.
_COMMANDS = {
    name.removesuffix(".py").rstrip("_").replace("_", "-"): name.removesuffix(".py")
    for name in sorted(os.listdir(os.path.join(os.path.dirname(__file__), "commands")))
    if not name.startswith(("_", "."))
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(
            f"trainer.cli.commands.{_COMMANDS[cmd_name]}"
        ).command
        return command


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="interview-trainer")
@click.pass_context
def trainer(context: click.Context) -> None:
    """Practise coding interviews. With no command, opens today's drill.

    PROBLEM is a number, a slug, a title or a URL, of LeetCode or NeetCode.
    """
    if context.invoked_subcommand is None:
        import_module("trainer.tui.app").run()


def main() -> None:
    try:
        if sys.platform == "win32":
            raise InputError(_NEEDS_WSL)
        guard_streams()
        try:
            trainer(prog_name="trainer")
        finally:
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
