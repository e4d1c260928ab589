"""Saves the code typed in a fix-the-bug drill, in a new file each time so that none is lost."""

import os
import re
from contextlib import suppress
from pathlib import Path

from trainer.errors import InputError
from trainer.judge.source import Source
from trainer.practice.drills.drill_queue import DrillKey
from trainer.practice.workspace import working_file


class DrillDraft:
    """Keeps the code of one turn at a fix-the-bug drill, and resumes an ungraded turn's."""

    def __init__(self, key: DrillKey, given: Source) -> None:
        name = re.sub(r"[^\w-]", "_", key.item)[:64]
        folder = f"drills/{name}/{os.urandom(4).hex()}"
        self._path = working_file.working_path(key.problem.slug, folder, given.language)
        self.text = given.text
        """What was last typed, if the drill was left without a grade."""
        with suppress(InputError, OSError):
            for latest in sorted(self._ungraded(), key=lambda path: path.stat().st_mtime_ns)[-1:]:
                self.text = working_file.read(latest) or given.text

    def save(self, text: str) -> None:
        if text != self.text:
            working_file.write(self._path, text)
            self.text = text

    def mark_graded(self) -> None:
        """Renames the drill's files, so that its next turn starts from the bug again."""
        with suppress(OSError):
            for path in self._ungraded():
                path.rename(path.with_name(f"graded_{path.name}"))

    def _ungraded(self) -> list[Path]:
        return list(self._path.parent.parent.glob(f"*/{self._path.name}"))
