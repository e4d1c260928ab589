"""Keeps code that the store cannot take just now in the system's temporary folder.

That is often another disk, and the copy outlives a kill or a closed terminal.
"""

from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from trainer.paths import write_atomically


class SpareCopy:
    """Writes one editor's unsaved code to a temporary file, until it is removed."""

    def __init__(self) -> None:
        self._path: Path | None = None
        self._text: str | None = None

    def write(self, text: str) -> None:
        if text != self._text:
            with suppress(OSError):
                self._path = self._path or Path(mkdtemp(prefix="trainer-unsaved-"), "code.txt")
                write_atomically(self._path, text.encode(errors="replace"))
                self._text = text

    def remove(self) -> None:
        if self._path:
            with suppress(OSError):
                self._path.unlink(missing_ok=True)
                self._path.parent.rmdir()
        self._path = self._text = None
