import os
import platform
import time

import pytest
from click.testing import CliRunner

from trainer.checking.doctor import LanguageStatus, examine
from trainer.checking.languages import check_language
from trainer.cli.main import trainer
from trainer.errors import InputError, TrainerError
from trainer.judge.bank import load_bank
from trainer.judge.compare import Comparison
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


def doctor():
    result = CliRunner().invoke(trainer, ["doctor"])
    return result, [line.split()[:3] for line in result.output.splitlines()]


def test_the_doctor_shows_how_to_get_what_is_missing(install):
    result, rows = doctor()
    assert result.exit_code == 0
    assert ["Python", "works", platform.python_version()] in rows
    assert ["Rust", "missing", "Rust"] in rows
    assert result.output.count("To install it") == 6


def test_the_doctor_is_not_fooled_by_a_version_number(install):
    install("clang++", '[ "$1" != -std=gnu++2b ] && echo 17.0.1 || { echo "no SDK"; exit 1; }')
    result, rows = doctor()
    assert result.exit_code == 3
    assert ["C++", "broken", "17.0.1"] in rows
    assert "clang++ failed, through no fault of your code: no SDK" in result.output


def test_the_doctor_names_a_wrong_verdict(install, catalog, monkeypatch):
    load_bank(catalog.find("subsets"))
    monkeypatch.setattr(Comparison, "objection", lambda *_: "It differs.")
    result, rows = doctor()
    assert result.exit_code == 3
    assert ["Python", "broken", platform.python_version()] in rows
    assert "A right solution of 78. Subsets got the verdict 'Wrong answer'." in result.output


def test_the_doctor_proves_an_installed_language(language):
    health = examine(language.id)
    assert (health.state, health.version) == (LanguageStatus.WORKS, language.toolchain().version)


@pytest.fixture
def choose_jdk(install, tmp_path):
    """A `javac` that never changes, and leads to whichever JDK was chosen last."""
    install("javac", f'. "{tmp_path}/chosen"')

    def choose(version):
        (tmp_path / version / "bin").mkdir(parents=True)
        (tmp_path / version / "bin" / "java").touch()
        settings = f"  java.home = {tmp_path / version}\n  java.version = {version}"
        (tmp_path / "chosen").write_text(f"echo '{settings}'")

    return choose


def test_an_old_jdk_behind_a_stub_is_not_remembered(choose_jdk, catalog):
    signature, java = catalog.find("subsets").signature, registry.language("java")
    choose_jdk("11.0.2")
    assert "javac is version 11.0.2" in java.unavailable(signature)
    choose_jdk("21.0.4")
    assert java.unavailable(signature) is None


def test_a_stub_is_asked_again_by_the_doctor_or_after_an_hour(choose_jdk, monkeypatch):
    java, now = registry.language("java"), time.time()
    choose_jdk("17")
    assert java.toolchain().version == "17"
    choose_jdk("21")
    assert java.toolchain().version == "17"
    assert examine("java").version == "21"
    choose_jdk("25")
    monkeypatch.setattr(time, "time", lambda: now + 2 * 3600)
    assert java.toolchain().version == "25"


def test_an_upgrade_in_place_behind_a_stub_is_seen_at_once(install, tmp_path):
    cpp, headers = registry.language("cpp"), tmp_path / "include"
    install("g++", f'[ "$1" = -dumpfullversion ] && . "{headers}/version" || echo "{headers}"')
    headers.mkdir()
    for age, version in enumerate(("15.0.0", "17.0.0")):
        (headers / "version").write_text(f"echo {version}")
        os.utime(headers, (age, age))
        assert cpp.toolchain().version == version


def test_a_link_to_a_look_alike_launcher_is_followed(install, tmp_path):
    for version in ("13", "14"):
        install(version, f"echo {version}")
        os.utime(tmp_path / "bin" / version, (0, 0))
        (tmp_path / "bin" / "g++").unlink(missing_ok=True)
        (tmp_path / "bin" / "g++").symlink_to(version)
        assert registry.language("cpp").toolchain().version == version


@pytest.mark.parametrize(("ci", "faults"), [("", 0), ("true", 1)])
def test_a_check_says_what_it_skips_and_under_ci_fails(ci, faults, install, monkeypatch):
    monkeypatch.setenv("CI", ci)
    report = check_language("kotlin", [], starters=False)
    assert report.summary.startswith("Kotlin: skipped.")
    assert len(report.faults) == faults
