"""Opens the learner's log for a command, and closes it when the command ends."""

import click

from trainer.cli.streams import warn
from trainer.practice.learner import Learner


def open_learner(may_replace: bool = False) -> Learner:
    learner = Learner.open(may_replace=may_replace)
    click.get_current_context().call_on_close(learner.close)
    warn(learner.warnings)
    return learner
