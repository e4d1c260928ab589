"""What happens on systems that lack something."""

import subprocess
import sys
import tomllib
from datetime import date, timedelta
from pathlib import Path
from runpy import run_path

import pytest
from packaging.requirements import Requirement

from trainer.practice.attempt.fitting import fit_if_due
from trainer.practice.learner import Learner
from trainer.practice.transfer.importing import import_file
from trainer.schedule import fitting

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
AS_WINDOWS = """
import sys, click
sys.modules.update(fcntl=None, resource=None, termios=None)
sys.platform = "win32"
from trainer.cli.main import main
main()
"""


@pytest.mark.parametrize("arguments", [[], ["--help"], ["judge", "78", "a.py"], ["today"]])
def test_native_windows_is_told_to_use_wsl_before_anything_is_made(arguments, home):
    command = [sys.executable, "-c", AS_WINDOWS, *arguments]
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr.startswith("Error: On Windows the trainer needs WSL. Run `wsl --install`")
    assert [path.name for path in home.iterdir()] == ["cache"]


@pytest.mark.parametrize(
    ("python", "system", "machine", "needed"),
    [
        ("3.11", "linux", "x86_64", True),
        ("3.14", "linux", "aarch64", True),
        ("3.14", "darwin", "arm64", True),
        ("3.12", "darwin", "x86_64", True),
        ("3.15", "darwin", "arm64", False),
        ("3.16", "linux", "x86_64", False),
        ("3.13", "linux", "riscv64", False),
        ("3.13", "freebsd14", "amd64", False),
    ],
)
def test_the_optimiser_is_required_only_where_it_has_a_wheel(python, system, machine, needed):
    [optimiser] = [r for r in map(Requirement, PROJECT["dependencies"]) if "fsrs-rs" in r.name]
    environment = {"python_version": python, "sys_platform": system, "platform_machine": machine}
    assert optimiser.marker.evaluate(environment) is needed


def test_every_dependency_is_pinned_within_its_bounds_and_only_up_to_python_3_14():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = {pin.name: pin for pin in map(Requirement, lines[1:])}
    for text in (*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["dev"]):
        wanted = Requirement(text)
        [pinned] = pins[wanted.name].specifier
        assert pinned.version in wanted.specifier, "run `make constraints`"
        assert pins[wanted.name].marker.evaluate({"python_version": "3.14"})
    assert not any(
        pin.url or pin.marker.evaluate({"python_version": "3.15"}) for pin in pins.values()
    )


def test_without_the_optimiser_the_learner_is_told_once_and_the_fit_stays_due(
    tmp_path, monkeypatch
):
    monkeypatch.setitem(sys.modules, "fsrs_rs_python", None)
    monkeypatch.setattr(fitting, "HAS_OPTIMISER", run_path(fitting.__file__)["HAS_OPTIMISER"])
    learner = Learner.open()
    assert fit_if_due(learner) is None
    rows = [
        f"{problem.slug},{date.today() - timedelta(10 * n)},{'good' if n % 2 else 'again'}"
        for problem in learner.catalog.problems[:20]
        for n in range(1, 21)
    ]
    (tmp_path / "past.csv").write_text("\n".join(["problem,date,result", *rows]))
    import_file(learner, tmp_path / "past.csv")
    assert "needs the package fsrs-rs-python" in fit_if_due(learner)
    assert fit_if_due(learner) is None
    with learner.log.read() as log:
        assert log.fits() == []
    learner.close()
