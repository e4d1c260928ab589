import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from threading import Event

import pytest

from trainer.errors import Cancelled, ContentError, InputError, JudgeError, TrainerError
from trainer.judge import watchdog
from trainer.judge.bank import load_bank
from trainer.judge.case import Limits
from trainer.judge.harness.confine import landlock_version
from trainer.judge.judging import get_ready, judge, try_inputs
from trainer.judge.languages.language import outcome_of_exit
from trainer.judge.launch import end_spare
from trainer.judge.sandbox import Job, Sandbox
from trainer.judge.source import Source

# It leaves the ids of itself, its child and its supervisor in its folder, and then waits.
SPAWNS = """
import os, subprocess, time
def subsets(nums):
    child = subprocess.Popen(["sleep", "600"], start_new_session=True)
    with open("partial", "w") as file:
        file.write(f"{os.getpid()} {child.pid} {os.getppid()}")
    os.rename("partial", "pids")
    time.sleep(600)
"""


ALL = "[list(c) for k in range(len(nums) + 1) for c in combinations(nums, k)]"
TRAINER = Path(sys.executable).with_name("trainer")
IDENTITY = "def f(n: int) -> int: return n"
# Linux's `ps` gives the state of one thread only, and whole seconds.
MACOS_PS = """
import glob, os, sys
if "-A" in sys.argv:
    os.execvp("ps", ["ps", *sys.argv[1:]])
stats = [f"/proc/{sys.argv[-1]}/stat", *glob.glob(f"/proc/{sys.argv[-1]}/task/*/stat")]
try:
    whole, *threads = [open(path).read().rpartition(")")[2].split() for path in stats]
except OSError:
    sys.exit(1)
if "time=" in sys.argv:
    seconds = (int(whole[11]) + int(whole[12])) / os.sysconf("SC_CLK_TCK")
    print(f"  {seconds // 60:.0f}:{seconds % 60:05.2f}")
else:
    state = "R" if any(thread[0] == "R" for thread in threads) else "S"
    print(f"{state}+  ", int(whole[21]) * os.sysconf("SC_PAGE_SIZE") // 1024)
"""


@pytest.fixture(params=["this system", "as on macOS"])
def each_system(request, harness_after, tmp_path):
    """On Linux, also without /proc, adopted orphans and a limit on the address space."""
    if request.param == "as on macOS":
        if sys.platform != "linux":
            pytest.skip("these paths are this system's own")
        (tmp_path / "ps.py").write_text(MACOS_PS)
        harness_after(
            "import os, resource; del os.waitid; resource.RLIMIT_AS = -1",
            "from trainer.judge.harness import processes",
            f"processes.HAS_PROC, processes.PS = False, '{sys.executable} -S {tmp_path}/ps.py'",
        )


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
def test_nothing_is_left_behind_after_a_verdict_or_a_cancel(
    subsets, scratch, cancelled, each_system
):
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
    command = [TRAINER, "judge", "78", tmp_path / "spawns.py"]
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


def test_a_child_in_a_new_session_ends_with_a_run_that_returns_at_once(subsets, each_system):
    code = """
import subprocess
def subsets(nums):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    print(subprocess.Popen(["sleep", "600"], start_new_session=True, **quiet).pid)
"""
    [result] = try_inputs(subsets, Source(code), [[[1]]])
    eventually(lambda: not alive([str(int(result.printed))]))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets us adopt orphans")
def test_a_daemon_whose_parent_is_gone_is_killed(verdict_on):
    verdict = verdict_on(
        "import subprocess",
        "command = 'sleep 600 >/dev/null & echo $!'",
        "print(subprocess.check_output(command, shell=True, start_new_session=True, text=True))",
    )
    assert not alive([str(int(verdict.case.printed))])


@pytest.mark.parametrize(
    ("lines", "status", "words"),
    [
        ([f"return {ALL}"], "accepted", ""),
        (["sum(range(10 ** 12))"], "too-slow", "of CPU time"),
        (["import time", "time.sleep(600)"], "too-slow", "slept"),
        (["held = []", "while True: held.append(b'x' * 10 ** 7)"], "out-of-memory", " MB"),
        (["import os", "os.abort()"], "runtime-error", ""),
    ],
)
def test_verdicts_are_the_same_on_each_system(verdict_on, each_system, lines, status, words):
    verdict = verdict_on(*lines)
    assert bool(verdict.case and verdict.case.idle) == (words == "slept")
    assert verdict.status == status
    assert words in (verdict.case.message if verdict.case else "")


def test_a_cpu_timer_that_fires_early_changes_no_verdict(verdict_on):
    early = ("import signal", "signal.setitimer(signal.ITIMER_PROF, 1e-4, 1e-4)")
    assert verdict_on(*early, "sum(range(20_000))", f"return {ALL}").accepted
    assert "still running after" in verdict_on(*early, "while True: pass").case.message


@pytest.mark.parametrize("timer", [0.001, 0.3])
def test_a_program_that_a_cpu_timer_ends_is_too_slow_only_if_the_time_was_used(timer):
    spin = f"import signal; signal.setitimer(signal.ITIMER_PROF, {timer}); sum(range(10 ** 12))"
    with closing(Sandbox()) as sandbox:
        [job_exit] = sandbox.run(Job({}, [sys.executable, "-S", "-c", spin]))
    assert job_exit.exit_code == -signal.SIGPROF
    if timer < 0.3:
        with pytest.raises(JudgeError, match="timer fired after only"):
            outcome_of_exit(job_exit, Limits(3, 9), 0, 1)
    else:
        assert outcome_of_exit(job_exit, Limits(0.3, 9), 0, 1).status == "too-slow"


@pytest.mark.parametrize(
    "body",
    [
        "while True: held.append([0] * 1000)",
        "held += (b'x' * 10 ** 6 for _ in range(10 ** 4))",
        "held += map(bytes.upper, [b'x' * 10 ** 6] * 10 ** 4)",
    ],
    ids=["a loop", "a generator", "one call of a built-in"],
)
def test_a_generator_that_hoards_memory_is_stopped_and_named(own_problem, body):
    problem = own_problem(IDENTITY, "1", cases=f"def generate(rng, size):\n held = []\n {body}")
    with pytest.raises(InputError, match=r"cases.py: .* MB of memory. Look for a loop"):
        load_bank(problem)


def test_a_generator_that_never_returns_is_stopped_and_named(own_problem, monkeypatch):
    monkeypatch.setattr("trainer.judge.bank._BUILD_WALL_SECONDS", 1)
    problem = own_problem(IDENTITY, "1", cases="def generate(rng, size): sum(range(10 ** 12))")
    with pytest.raises(InputError, match=r"cases.py: making the cases took more than"):
        load_bank(problem)


def test_a_validator_that_never_returns_is_stopped_in_the_trainer_too(own_problem, monkeypatch):
    monkeypatch.setattr(watchdog, "CALL_SECONDS", 0.2)
    problem = own_problem(IDENTITY, "1", cases="def validate(n):\n    while n: n += 1")
    with pytest.raises(ContentError, match=r"cases.py: line 2: Runaway: .* never ends"):
        try_inputs(problem, Source(IDENTITY))


PREFETCHES = """
import sys, time
from trainer.catalog.catalog import load_catalog
from trainer.judge.bank import prefetch_bank
prefetch_bank(load_catalog().find(sys.argv[1]))
time.sleep(600)
"""


@pytest.mark.parametrize(
    ("command", "kill", "number"),
    [
        ([TRAINER, "check"], os.killpg, signal.SIGHUP),
        ([TRAINER, "check"], os.kill, signal.SIGKILL),
        ([sys.executable, "-c", PREFETCHES], os.kill, signal.SIGKILL),
    ],
    ids=["the terminal closes", "check is killed", "a build in the background"],
)
def test_a_generator_does_not_outlive_the_trainer(own_problem, scratch, command, kill, number):
    cases = """
    import os, pathlib, time
    def generate(rng, size):
        pathlib.Path(os.environ["TMPDIR"], "partial").write_text(str(os.getpid()))
        pathlib.Path(os.environ["TMPDIR"], "partial").rename(os.environ["TMPDIR"] + "/pids")
        time.sleep(600)
    """
    slug = own_problem(IDENTITY, "1", cases=cases + f"# {scratch}").slug
    hear_hangups = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)  # even under nohup
    with subprocess.Popen(
        [*command, slug], start_new_session=True, preexec_fn=hear_hangups
    ) as trainer:
        [builder] = started(scratch)
        family = descendants(trainer.pid)
        assert builder in family
        kill(trainer.pid, number)
        trainer.wait(60)
    eventually(lambda: not alive(family))
    assert not list(scratch.glob("trainer-*"))


def descendants(pid):
    table = subprocess.check_output(["ps", "-A", "-o", "pid=", "-o", "ppid="], text=True)
    family = [str(pid)]
    for member in family:
        family += [row[0] for row in map(str.split, table.splitlines()) if row[1] == member]
    return family


def test_one_child_waits_for_the_next_verdict_and_may_be_lost(subsets):
    end_spare()
    right, before = Source(f"def subsets(nums): return {ALL}"), {*descendants(os.getpid())}

    def ready():
        get_ready(subsets, "python")
        get_ready(subsets, "python")
        [spare] = (pid for pid in {*descendants(os.getpid())} - before if alive([pid]))
        return spare

    load_bank(subsets)
    used = ready()
    assert judge(subsets, right).accepted
    killed = ready()
    os.kill(int(killed), signal.SIGKILL)
    eventually(lambda: not alive([killed]))
    assert judge(subsets, right).accepted
    unused = ready()
    end_spare()
    assert not alive([used, killed, unused])
