"""Says whether a learner is new here, and is to be asked how they want to practise."""

import os
from contextlib import suppress

from trainer.catalog.own_lists import list_files
from trainer.paths import data_dir, write_atomically
from trainer.practice.learner import Learner
from trainer.practice.settings import settings_path

WELCOMED = "welcomed"
"""An empty file in the data folder. A settings file would keep an export's from being adopted."""


def is_first_launch(learner: Learner) -> bool:
    """Says whether there is no history, no setting and no list, and nothing was asked before."""
    if any(map(os.path.lexists, (settings_path(), data_dir() / WELCOMED))) or list_files():
        return False
    with learner.log.read() as log:
        return not log.queries.subjects()


def mark_welcomed() -> None:
    with suppress(OSError):  # at worst they are asked again
        write_atomically(data_dir() / WELCOMED, b"")
