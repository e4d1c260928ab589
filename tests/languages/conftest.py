import fcntl
import os
from contextlib import closing

import pytest

from trainer.judge.languages.compiled.building import ProgramBuilder
from trainer.judge.languages.compiled.toolchain import MissingCompiler
from trainer.judge.languages.registry import COMPILED, compiled_language
from trainer.judge.sandbox import Sandbox
from trainer.paths import cache_dir


@pytest.fixture(params=COMPILED)
def language(request, home):
    adapter = compiled_language(request.param)
    try:
        adapter.toolchain()
    except MissingCompiler as error:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(error))
    return adapter


@pytest.fixture
def sandbox():
    with closing(Sandbox()) as sandbox:
        yield sandbox


@pytest.fixture
def build_ahead(language, sandbox):
    """One compiler run for many tests, even if they run in several processes."""

    def build(solutions):
        with open(cache_dir() / "builds" / f"tests-{language.id}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            ProgramBuilder(language, sandbox).build_ahead(solutions)

    return build
