import os

import pytest
from click.testing import CliRunner

from trainer.checking.languages import check_language
from trainer.cli.main import trainer
from trainer.errors import InputError, TrainerError
from trainer.judge.judging import judge
from trainer.judge.languages import registry
from trainer.judge.source import Source


@pytest.fixture
def install(tmp_path, home, monkeypatch):
    """Empties PATH and the builds, and puts stand-in programs on PATH."""
    (home / "cache" / "builds").unlink()
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))

    def write(name, script):
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        os.chmod(tmp_path / "bin" / name, 0o755)

    return write


@pytest.mark.parametrize("name", registry.COMPILED)
def test_a_missing_compiler_is_an_error_with_advice_and_no_verdict(name, catalog, install):
    problem = catalog.find("subsets")
    reason = registry.language(name).unavailable(problem.signature)
    assert "none is on PATH. To install it: " in reason
    with pytest.raises(TrainerError) as raised:
        judge(problem, Source("", name))
    assert (str(raised.value), raised.value.exit_code) == (reason, 3)


def test_python_needs_no_compiler(catalog, install):
    assert registry.language("python").unavailable(catalog.find("subsets").signature) is None


def test_an_old_compiler_is_named_until_it_is_replaced(catalog, install):
    signature, cpp = catalog.find("subsets").signature, registry.language("cpp")
    install("g++", "echo 4.9.2")
    assert "g++ is version 4.9.2" in cpp.unavailable(signature)
    install("g++", "echo 14.10.0")
    assert cpp.unavailable(signature) is None


def test_a_launcher_with_nothing_behind_it_counts_as_missing(catalog, install):
    signature = catalog.find("subsets").signature
    for name, command in (("java", "javac"), ("rust", "rustc"), ("kotlin", "kotlinc")):
        install(command, "echo 'no toolchain is installed'; exit 1")
        assert f"{command} does not work" in registry.language(name).unavailable(signature)


def test_a_broken_compiler_is_not_the_learners_failure(catalog, install):
    install("g++", '[ "$1" = -dumpfullversion ] && echo 13.1 || { echo "cannot find ld"; exit 1; }')
    with pytest.raises(TrainerError, match="no fault of your code: cannot find ld"):
        judge(catalog.find("subsets"), Source("", "cpp"))


@pytest.mark.parametrize(
    "slug", ["linked-list-cycle", "clone-graph", "copy-list-with-random-pointer"]
)
def test_rust_says_where_it_has_no_usual_form(slug, catalog):
    problem = catalog.find(slug)
    assert "Rust has no usual form" in registry.language("rust").unavailable(problem.signature)
    with pytest.raises(InputError, match="no usual form"):
        judge(problem, Source("", "rust"))


def test_the_doctor_shows_what_is_found_and_how_to_get_the_rest(install):
    install("clang++", "echo 17.0.1")
    result = CliRunner().invoke(trainer, ["doctor"])
    rows = [line.split()[:3] for line in result.output.splitlines()]
    assert result.exit_code == 0
    assert ["C++", "found", "17.0.1"] in rows
    assert ["Rust", "missing", "Rust"] in rows
    assert result.output.count("To install it") == 3


@pytest.mark.parametrize(("ci", "faults"), [("", 0), ("true", 1)])
def test_a_check_says_what_it_skips_and_under_ci_fails(ci, faults, install, monkeypatch):
    monkeypatch.setenv("CI", ci)
    report = check_language("kotlin", [], sweep=False)
    assert report.summary.startswith("Kotlin: skipped.")
    assert len(report.faults) == faults
