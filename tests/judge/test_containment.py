import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest

from trainer.errors import Cancelled, TrainerError
from trainer.judge.harness.confine import landlock_version
from trainer.judge.judging import judge
from trainer.judge.source import Source

# It leaves the ids of itself, its child and its supervisor in its folder, and then waits.
SPAWNS = """
import os, subprocess, time
def subsets(nums):
    child = subprocess.Popen(["sleep", "600"])
    with open("partial", "w") as file:
        file.write(f"{os.getpid()} {child.pid} {os.getppid()}")
    os.rename("partial", "pids")
    time.sleep(600)
"""


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    folder = tmp_path / "scratch"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


def eventually(condition):
    for _ in range(3000):
        if result := condition():
            return result
        time.sleep(0.02)
    pytest.fail("it never happened")


def started(scratch):
    return eventually(lambda: list(scratch.glob("*/pids")))[0].read_text().split()


def alive(pids):
    states = subprocess.run(["ps", "-o", "state=", "-p", ",".join(pids)], capture_output=True)
    return [state for state in states.stdout.split() if not state.startswith(b"Z")]


@pytest.mark.parametrize("cancelled", [False, True])
def test_nothing_is_left_behind_after_a_verdict_or_a_cancel(subsets, scratch, cancelled):
    cancel = Event()
    with ThreadPoolExecutor() as pool:
        verdict = pool.submit(judge, subsets, Source(SPAWNS), cancel)
        pids = started(scratch)
        if cancelled:
            cancel.set()
            assert isinstance(verdict.exception(), Cancelled)
        else:
            assert verdict.result().status == "too-slow"
    eventually(lambda: not alive(pids))
    assert list(scratch.iterdir()) == []


def test_nothing_is_left_behind_when_the_trainer_is_killed(scratch, tmp_path):
    (tmp_path / "spawns.py").write_text(SPAWNS)
    command = [Path(sys.executable).with_name("trainer"), "judge", "78", tmp_path / "spawns.py"]
    with subprocess.Popen(command) as trainer:
        pids = started(scratch)
        assert len(alive(pids)) == 3
        trainer.kill()
    eventually(lambda: not alive(pids))
    assert list(scratch.iterdir()) == []


def test_the_code_sees_an_empty_folder_and_none_of_our_environment(verdict_on, monkeypatch):
    monkeypatch.setenv("SECRET", "1")
    verdict = verdict_on("import os", "print(os.listdir(), 'SECRET' in os.environ)")
    assert verdict.case.printed == "[] False\n"


@pytest.mark.skipif(landlock_version() < 1, reason="this kernel has no Landlock")
def test_the_code_cannot_write_outside_its_folder(verdict_on, tmp_path):
    precious = tmp_path / "precious"
    precious.write_text("mine")
    for accident in (f"open({str(precious)!r}, 'w')", f"os.remove({str(precious)!r})"):
        assert verdict_on("import os", accident).crash.kind == "PermissionError"
    assert precious.read_text() == "mine"


def test_a_failure_of_the_judge_is_no_verdict(subsets, monkeypatch, tmp_path):
    assert not judge(subsets, Source("")).accepted
    monkeypatch.setenv("TMPDIR", os.fspath(tmp_path / "gone"))
    with pytest.raises(TrainerError, match="no fault of your code"):
        judge(subsets, Source(""))
