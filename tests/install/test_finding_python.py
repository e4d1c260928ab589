"""`make` finds a Python that is new enough, among stand-ins that report another version."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
STAND_IN = """#!/bin/sh
[ "$1" = -c ] || exec "{real}" "$@" --without-pip
exec "{real}" -c "import sys, ensurepip, venv; sys.version_info = {version}; {setup}
$2"
"""


@pytest.fixture
def python(tmp_path):
    def make(name, minor, setup=""):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(STAND_IN.format(real=sys.executable, version=(3, minor, 0), setup=setup))
        path.chmod(0o755)
        return str(path)

    return make


@pytest.fixture
def run(tmp_path):
    """Runs a command in a copy of the checkout, with a PATH that holds no real Python."""
    (tmp_path / "tools").mkdir()
    for tool in ("sh", "tr", "cat", "make"):
        (tmp_path / "tools" / tool).symlink_to(shutil.which(tool))
    shutil.copy(ROOT / "Makefile", tmp_path)
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    path = os.pathsep.join(str(tmp_path / name) for name in ("first", "second one", "tools"))

    def run(*command, **variables):
        environment = {"PATH": path, "HOME": str(tmp_path), **variables}
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return run


@pytest.mark.parametrize(
    "name",
    [
        "first/python3.12",
        "second one/python3",
        ".pyenv/versions/3.12.4/bin/python3",
        ".local/share/uv/python/cpython-3.12/bin/python3.12",
    ],
)
def test_an_old_python3_is_passed_over(run, python, name):
    python("first/python3", 9)
    python("first/python3.10", 10)
    new = python(name, 12)
    assert run("sh", "scripts/find-python").stdout == f"{new}\n"


def test_python3_is_preferred_unless_it_lacks_venv_or_is_newer_than_the_pins(run, python):
    other = python("first/python3.13", 13)
    usual = python("first/python3", 11)
    assert run("sh", "scripts/find-python").stdout == f"{usual}\n"
    python("first/python3", 11, setup="sys.modules['ensurepip'] = None")
    assert run("sh", "scripts/find-python").stdout == f"{other}\n"
    python("first/python3", 15)
    assert run("sh", "scripts/find-python").stdout == f"{other}\n"
    assert run("sh", "scripts/find-python", "python3").stdout == "python3\n"


def test_make_uses_what_it_finds_and_starts_again_when_that_python_is_gone(run, python, tmp_path):
    python("first/python3", 9)
    new = python("second one/python3.13", 13)
    assert run("make", ".venv/pyvenv.cfg").stdout == f"Making .venv with {new}\n"
    assert "Making" not in run("make", ".venv/pyvenv.cfg").stdout
    link = tmp_path / ".venv/bin/python"
    link.unlink()
    link.symlink_to(tmp_path / "uninstalled")
    assert run("make", ".venv/pyvenv.cfg").stdout == f"Making .venv with {new}\n"
    assert link.exists()


def test_a_python_that_was_asked_for_and_is_too_old_is_refused(run, python, tmp_path):
    python("first/python3", 13)
    old = python("first/python3.9", 9)
    result = run("make", ".venv/pyvenv.cfg", f"PYTHON={old}")
    assert result.stderr.startswith(f"{old} is not Python 3.11 or later")
    assert (result.returncode, (tmp_path / ".venv").exists()) == (2, False)


def test_make_on_native_windows_says_to_use_wsl(run):
    result = run("make", "run", OS="Windows_NT")
    assert (result.returncode, "needs WSL" in result.stderr) == (2, True)
