import os
import signal
import subprocess
import time

import pytest

from trainer.judge.bank import load_bank
from trainer.judge.judging import get_ready, judge
from trainer.judge.launch import end_spare
from trainer.judge.source import Source

pytestmark = pytest.mark.parametrize("language", ["javascript"], indirect=True)

RIGHT = (
    "const subsets = (nums) => nums.reduce((all, n) => all.flatMap((s) => [s, [...s, n]]), [[]]);"
)


def nodes():
    """Lists the Node processes that this process's supervisors run."""
    table = subprocess.check_output(["ps", "-Aww", "-o", "pid=,ppid=,args="], text=True)
    rows = [row.split(maxsplit=2) for row in table.splitlines()]
    children = {pid for pid, parent, _ in rows if parent == str(os.getpid())}
    return [int(pid) for pid, parent, args in rows if parent in children and "--stack" in args]


@pytest.fixture
def subsets(catalog):
    return catalog.find("subsets")


@pytest.fixture
def waiting(language, subsets, tmp_path, monkeypatch):
    """The id of a Node that waits for Subsets. Nothing of it may be left afterwards."""
    end_spare()
    load_bank(subsets)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    get_ready(subsets, language.id)
    deadline = time.monotonic() + 60
    while not (found := nodes()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    yield found[0]
    end_spare()
    with pytest.raises(ProcessLookupError):
        os.kill(found[0], 0)
    assert not list(tmp_path.glob("trainer-*"))


def test_the_node_that_waits_runs_the_next_solution(subsets, waiting):
    tells = "function subsets(nums) { throw new Error(String(process.pid)); }"
    assert judge(subsets, Source(tells, "javascript")).crash.message == str(waiting)


def test_it_still_ends_an_endless_loop(subsets, waiting):
    verdict = judge(subsets, Source("function subsets(nums) { for (;;); }", "javascript"))
    assert verdict.status.value == "too-slow"


def test_it_gives_way_to_another_language(subsets, waiting):
    python = "def subsets(nums): return [list(c) for k in range(11) for c in combinations(nums, k)]"
    assert judge(subsets, Source(python)).accepted


def test_it_may_be_killed(subsets, waiting):
    os.kill(waiting, signal.SIGKILL)
    assert judge(subsets, Source(RIGHT, "javascript")).accepted


def test_it_ends_with_the_screen(waiting):
    assert nodes() == [waiting]
    end_spare()
    assert not nodes()
