import json
import os
import pty
import shutil
import signal
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

import pytest

from trainer.catalog.reference import load_reference
from trainer.cli.feedback import DiagnosisPrinter
from trainer.judge.judging import try_inputs
from trainer.judge.source import Source
from trainer.practice.attempt.presenter import ShownDiagnosis

TRAINER = [sys.executable, "-c", "from trainer.cli.main import main; main()"]
URL = "https://leetcode.com/problems/design-skiplist/"
FAILS_ON_FOUR = """\
def subsets(nums):
    found = [[]]
    for n in nums[:3]:
        found += [each + [n] for each in found]
    return found
"""


def trainer(*words, code=0, **options):
    done = subprocess.run([*TRAINER, *map(str, words)], capture_output=True, text=True, **options)
    assert done.returncode == code, done.stderr
    return done


def as_json(*words, code=0):
    return json.loads(trainer(*words, "--json", code=code).stdout)


def links():
    return {row["slug"]: row for row in as_json("list") if row["url"]}


def script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return str(path)


def test_run_on_a_file_records_nothing_and_takes_saved_cases(tmp_path, home):
    (file := tmp_path / "a.py").write_text(FAILS_ON_FOUR)
    assert as_json("run", "78", file)["verdict"] == "accepted"
    assert "[[],[7]]" in trainer("run", "78", file, "--input", "-", input="[7]").stdout
    assert "limits" in trainer("run", "78", file, "--input", "[1,1]", code=2).stderr
    assert not (home / "trainer.db").exists()
    trainer("run", "78", file, "--input", "nums = [1, 2, 3, 4]", "--save", code=1)
    trainer("cases", "78", "--add", "[9]")
    ran = as_json("run", "78", file, code=1)["cases"]
    assert [c["verdict"] for c in ran if c["kind"] == "saved"] == ["wrong-answer", "accepted"]
    assert "no case 3" in trainer("cases", "78", "--remove", 1, "--remove", 3, code=2).stderr
    assert as_json("cases", "78", "--remove", 1) == [{"number": 1, "input": "nums = [9]"}]
    assert "No attempt" in trainer("run", "78", code=2).stderr
    assert as_json("list", "78")[0]["status"] == "new"


def test_run_and_watch_take_the_last_failing_case_from_a_chosen_folder(tmp_path, home):
    (home / "settings.toml").write_text(f'work_folder = "{tmp_path}/mine"')
    path = Path(trainer("start", "78").stdout.strip())
    assert path.is_relative_to(tmp_path / "mine")
    path.write_text(FAILS_ON_FOUR)
    failed = as_json("submit", "78", code=1)
    last = as_json("run", "78", code=1)["cases"][-1]
    assert (last["kind"], last["args"]) == (
        "last-failing",
        (failed["smallest"] or failed["case"])["args"],
    )
    with subprocess.Popen([*TRAINER, "watch", "78"], stdout=subprocess.PIPE, text=True) as watch:
        try:
            lines = (line for line in watch.stdout if "last failing case" in line)
            assert "Wrong answer" in next(lines)
            path.write_text(FAILS_ON_FOUR.replace("[:3]", ""))
            assert "Passed" in next(lines)
        finally:
            watch.send_signal(signal.SIGTERM)


def test_watch_keeps_a_failure_on_the_screen_among_prints():
    Path(trainer("start", "78").stdout.strip()).write_text("def subsets(nums): print('@\\n' * 99)")
    with subprocess.Popen([*TRAINER, "watch", "78"], stdout=subprocess.PIPE, text=True) as watch:
        try:
            shown = "".join(takewhile(lambda line: "example 2" not in line, watch.stdout))
        finally:
            watch.send_signal(signal.SIGTERM)
    assert shown.count("@") == 10
    assert "`trainer run` shows more" in shown


def test_a_smaller_input_is_shown_only_if_it_reads_otherwise(catalog, capsys):
    problem = catalog.find("min-stack")
    source = Source("class MinStack:\n    push = pop = top = getMin = lambda *_: None")
    first, fewer_calls, other_value = try_inputs(
        problem,
        source,
        [
            [["MinStack", "push", *["top"] * tops], [[], [value], *[[]] * tops]]
            for value, tops in ((7, 2), (7, 1), (0, 1))
        ],
    )
    for smaller, times in ((fewer_calls, 0), (other_value, 1)):
        DiagnosisPrinter(problem).finish(ShownDiagnosis("", (), smaller=smaller, case=first))
        assert capsys.readouterr().out.count("Smallest failing input") == times


def test_a_note_shows_after_an_attempt_and_not_during_it(catalog, tmp_path):
    trainer("note", "78", "zebra", "[/]\x1b[2J")
    assert "in your note" in trainer("list", "zebra").stdout
    path = Path(trainer("start", "78").stdout.strip())
    assert "stays hidden" in trainer("note", "78", code=2).stderr
    assert as_json("list", "zebra") == []
    gave_up = trainer("give-up", "78").stdout
    assert "zebra [/]�[2J" in gave_up
    assert "trainer note subsets" in gave_up
    editor = script(tmp_path / "editor", 'echo second >> "$1"')
    trainer("note", "78", "-", "--replace", input="first\n")
    trainer("note", "78", "--edit", env=os.environ | {"VISUAL": editor})
    path.write_text(load_reference(catalog.find("78")).approaches[0].source)
    assert as_json("submit", "78")["note"] == "first\nsecond"
    assert "## Your note\n\nfirst\nsecond" in trainer("review", "78").stdout
    trainer("note", "78", "--clear")
    assert trainer("note", "78").stdout == ""


def test_log_tracks_nothing_from_a_slip_or_a_refused_command():
    for words, why in [
        (["Tow Sum"], "Did you mean 1. Two Sum"),
        (["1. Two Summ"], "Did you mean 1. Two Sum"),
        (["skiplist"], "--new"),
        (["design-skiplist"], "--new"),
        ([URL, "--result", "meh"], "meh"),
        ([URL, "--recall"], "Log an attempt first"),
        ([URL, "--date", "2999-01-01"], "future"),
    ]:
        assert why in trainer("log", *words, code=2).stderr
    assert trainer("export", "-").stdout == ""


def test_log_and_track_make_link_only_problems(home):
    other = "https://judge.example/problem/4/A"
    for words in ([URL], ["House Robber IV"], ["skyline", "--new"], [other]):
        assert "now tracked" in trainer("log", *words).stdout
    assert "now tracked" not in trainer("log", other).stdout
    trainer("track", "715. Range Module", "--difficulty", "hard")
    trainer("track", "skyline", "--url", "https://judge.example/skyline")
    found = links()
    assert (found["design-skiplist"]["url"], found["design-skiplist"]["attempts"]) == (URL, 1)
    assert found["skyline"]["url"] == "https://judge.example/skyline"
    ranges = found["range-module"]
    assert (ranges["number"], ranges["difficulty"], ranges["attempts"]) == (715, "hard", 0)
    assert len(found) == 5
    (home / "lists").mkdir()
    (home / "lists" / "Acme Corp.txt").write_text("Two Sum\n715\n")
    assert [row["number"] for row in as_json("list", "--list", "acme-corp")] == [1, 715]
    assert "acme corp" in trainer("list", "--list", "acne", code=2).stderr


def test_every_command_knows_a_link_only_problem(tmp_path, monkeypatch):
    monkeypatch.setenv("BROWSER", script(tmp_path / "browser", f'echo "$1" > {tmp_path}/opened'))
    trainer("log", URL, "--result", "hard")
    trainer("note", "Design Skiplist", "levels")
    for command in ("start", "show", "review"):
        assert URL in trainer(command, "design-skiplist").stdout
    for command in ("submit", "run", "watch", "cases", "give-up"):
        assert "is link-only" in trainer(command, "design-skiplist", code=2).stderr
    assert "levels" in trainer("review", URL).stdout
    assert not (tmp_path / "opened").exists()
    ours, theirs = pty.openpty()
    subprocess.run([*TRAINER, "start", URL], stdout=theirs, check=True)
    for descriptor in (ours, theirs):
        os.close(descriptor)
    assert (tmp_path / "opened").read_text().strip() == URL


def completed(line):
    words = line.split(" ")
    asked = {"COMP_WORDS": line, "COMP_CWORD": str(len(words) - 1)}
    done = trainer(env=os.environ | asked | {"_TRAINER_COMPLETE": "bash_complete"})
    return [each.partition(",")[2] for each in done.stdout.split()]


def test_problems_commands_and_options_are_completed(home):
    assert completed("trainer start subs") == ["subsets", "subsets-ii"]
    assert not (home / "trainer.db").exists()
    trainer("track", URL)
    assert completed("trainer log --result hard design-sk") == ["design-skiplist"]
    assert completed("trainer run 200") == ["number-of-islands"]
    assert completed("trainer run --in") == ["--input"]
    assert completed("trainer sub") == ["submit"]


@pytest.mark.parametrize(
    ("shell", "line"),
    [
        (
            "bash",
            'eval "$(trainer completion bash)"; COMP_WORDS=(trainer show koko); COMP_CWORD=2; '
            '_trainer_completion trainer; echo "$COMPREPLY"',
        ),
        ("fish", "trainer completion fish | source; complete -C 'trainer show koko'"),
    ],
)
def test_the_script_works_in_its_shell(tmp_path, shell, line):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    script(tmp_path / "trainer", f"exec {TRAINER[0]} -c '{TRAINER[2]}' \"$@\"")
    env = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}", "HOME": str(tmp_path)}
    done = subprocess.run([shell, "-c", line], env=env, capture_output=True, text=True)
    assert done.stdout.split()[0] == "koko-eating-bananas"
