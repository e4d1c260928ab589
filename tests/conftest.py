import os
from hashlib import sha256
from textwrap import dedent

import pytest
from hypothesis import settings

from trainer.catalog.catalog import load_catalog
from trainer.diagnosis import diagnose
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


@pytest.fixture(autouse=True)
def counted_work_only(monkeypatch):
    """A diagnosis has the product's budget of work, but no clock: load must change nothing."""
    monkeypatch.setattr(diagnose, "SECONDS", float("inf"))


@pytest.fixture
def catalog(home):
    return load_catalog()


@pytest.fixture
def own_problem(home):
    """Makes a learner's own problem from a solution, example inputs and any further TOML.

    Its bank is just those inputs, unless `cases` is given.
    """

    def make(solution, *inputs, toml="", cases="COUNT = 0", tail=""):
        slug = "t" + sha256(repr((solution, inputs, toml, cases, tail)).encode()).hexdigest()[:10]
        folder = home / "problems" / slug
        folder.mkdir(parents=True, exist_ok=True)
        head = f'slug = "{slug}"\ntitle = "{slug}"\ndifficulty = "easy"\ntopic = "stack"\n{toml}\n'
        examples = "".join(f"[[example]]\ninput = '''{text}'''\n" for text in inputs)
        (folder / "problem.toml").write_text(head + examples + tail)
        (folder / "statement.md").write_text("A problem for a test.\n")
        (folder / "solution.py").write_text(dedent(solution))
        (folder / "cases.py").write_text(dedent(cases))
        return load_catalog().find(slug)

    return make
