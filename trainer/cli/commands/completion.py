"""Defines `trainer completion`, which prints the script that lets a shell complete names."""

import click
from click.shell_completion import get_completion_class


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"], case_sensitive=False))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print the script for Tab completion in a shell.

    \b
    bash  trainer completion bash >> ~/.bashrc
    zsh   trainer completion zsh >> ~/.zshrc
    fish  trainer completion fish > ~/.config/fish/completions/trainer.fish
    """
    completer = get_completion_class(shell)
    assert completer
    script = completer(context.find_root().command, {}, "trainer", "_TRAINER_COMPLETE").source()
    if shell == "zsh":  # a plain zsh has not loaded its completion system
        start = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }"
        script = script.replace("\n", f"\n{start}\n", 1)
    click.echo(f"\n{script}" if shell == "bash" else script)
