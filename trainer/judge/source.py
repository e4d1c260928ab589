"""This module defines a learner's source code, and reads it from a file."""

import io
import tokenize
from dataclasses import dataclass
from pathlib import Path

from trainer.errors import InputError

MAX_SOURCE_BYTES = 256 * 1024
EXTENSIONS = {
    ".py": "python",
    ".java": "java",
    ".cpp": "cpp",
    ".cc": "cpp",
    ".cxx": "cpp",
    ".js": "javascript",
    ".mjs": "javascript",
    ".ts": "typescript",
    ".rs": "rust",
    ".kt": "kotlin",
}


@dataclass(frozen=True)
class Source:
    """A source is the text of a solution, with the id of its language."""

    text: str
    language: str = "python"

    def __post_init__(self) -> None:
        if self.language not in EXTENSIONS.values():
            raise ValueError(f"{self.language[:40]!r} is not a language")


def read_source(path: Path) -> Source:
    """Reads a solution from a file, whose extension picks the language."""
    language = EXTENSIONS.get(path.suffix.lower())
    if language is None:
        raise InputError(f"{path}: the name must end in one of {', '.join(EXTENSIONS)}.")
    try:
        with path.open("rb") as file:
            data = file.read(MAX_SOURCE_BYTES + 1)
        refuse_oversize(len(data))
        encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
        return Source(io.TextIOWrapper(io.BytesIO(data), encoding).read(), language)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except (SyntaxError, UnicodeError, LookupError):
        raise InputError(f"Cannot read {path}: it is not UTF-8 text. Save it as UTF-8.") from None


def refuse_oversize(size: int) -> None:
    if size > MAX_SOURCE_BYTES:
        raise InputError(f"The source is past the limit of {MAX_SOURCE_BYTES // 1024} KB.")
