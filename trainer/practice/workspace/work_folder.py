"""Puts an attempt's folder where the learner wants their working files.

The data folder's `work/` then holds a link to it. So every attempt is found in one way, wherever
it was begun, and a change of the setting moves no file from under an editor.
"""

from contextlib import suppress
from pathlib import Path

from trainer.errors import InputError
from trainer.practice.settings import load_settings
from trainer.practice.workspace import working_file


def place(slug: str, folder: str) -> None:
    """Makes an attempt's folder in the chosen place, unless it has one. Raises InputError."""
    link = working_file.problem_folder(slug) / folder
    try:
        if link.exists():
            return
        if link.is_symlink():  # its folder was deleted or moved; the database has the draft
            link.unlink()
        if chosen := load_settings()[0].work_folder:
            target = Path(chosen).expanduser() / slug / folder
            target.mkdir(parents=True, exist_ok=True)
            link.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):  # it is `work/` itself, or another instance was first
                link.symlink_to(target, target_is_directory=True)
    except OSError as error:
        raise InputError(
            f"Cannot make {error.filename}: {error.strerror}. This attempt's files are in {link}."
        ) from None


def place_if_possible(slug: str, folder: str) -> None:
    with suppress(InputError):
        place(slug, folder)
