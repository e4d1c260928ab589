"""Where the content and the learner's files live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds the content inside the package; a checkout holds it alongside.
CONTENT = _PACKAGE if (_PACKAGE / "problems").is_dir() else _PACKAGE.parent


def data_dir() -> Path:
    return _folder("data", "")


def config_dir() -> Path:
    return _folder("config", "")


def cache_dir() -> Path:
    return _folder("cache", "cache")


def database_path() -> Path:
    return data_dir() / "trainer.db"


def own_problems_dir() -> Path:
    return data_dir() / "problems"


def write_atomically(path: Path, data: bytes) -> None:
    """Readers see the old content or the new, even if the disk fills or the process dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _folder(kind: str, under_home: str) -> Path:
    if home := os.environ.get("TRAINER_HOME"):
        return Path(home).expanduser().absolute() / under_home
    import platformdirs

    return Path(getattr(platformdirs.PlatformDirs("interview-trainer"), f"user_{kind}_dir"))
