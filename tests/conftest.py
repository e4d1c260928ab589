import os

import pytest
from hypothesis import settings

from trainer.catalog.catalog import load_catalog
from trainer.paths import cache_dir

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

# Banks take seconds to build and are keyed by content, so all tests share those of `trainer check`.
SHARED_CACHE = cache_dir()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty TRAINER_HOME, so that no test can touch a real learner's data."""
    home = tmp_path / "home"
    (home / "cache").mkdir(parents=True)
    for shared in ("banks", "builds"):
        (SHARED_CACHE / shared).mkdir(parents=True, exist_ok=True)
        os.symlink(SHARED_CACHE / shared, home / "cache" / shared)
    monkeypatch.setenv("TRAINER_HOME", str(home))
    return home


@pytest.fixture
def catalog(home):
    return load_catalog()
