"""Says where the content and the learner's files live."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from platformdirs.api import PlatformDirsABC

_PACKAGE = Path(__file__).parent
# A wheel holds the content inside the package; a checkout holds it alongside.
CONTENT = _PACKAGE if (_PACKAGE / "problems").is_dir() else _PACKAGE.parent


def data_dir() -> Path:
    return _home() or _system_folders().user_data_path


def config_dir() -> Path:
    return _home() or _system_folders().user_config_path


def cache_dir() -> Path:
    return home / "cache" if (home := _home()) else _system_folders().user_cache_path


def database_path() -> Path:
    return data_dir() / "trainer.db"


def own_problems_dir() -> Path:
    return data_dir() / "problems"


def write_atomically(path: Path, data: bytes) -> None:
    """Writes a file so that it has the old content or the new, even if the disk fills."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _home() -> Path | None:
    return Path(home).expanduser().absolute() if (home := os.environ.get("TRAINER_HOME")) else None


def _system_folders() -> "PlatformDirsABC":
    from platformdirs import PlatformDirs

    return PlatformDirs("interview-trainer")
