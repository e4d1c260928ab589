import json
import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from trainer.catalog.catalog import load_catalog
from trainer.catalog.reference import load_reference
from trainer.practice.attempt.statement import statement_of

TRAINER = Path(sys.executable).with_name("trainer")


def trainer(*arguments):
    return subprocess.run([TRAINER, *arguments], capture_output=True, text=True)


@pytest.fixture
def files(catalog, tmp_path):
    reference = load_reference(catalog.find("subsets"))
    (tmp_path / "right.py").write_text(reference.approaches[0].source)
    (tmp_path / "wrong.py").write_text(reference.mistakes[0].source)
    return tmp_path


def test_accepted_code_exits_with_zero_and_records_nothing(files, home):
    run = trainer("judge", "78", files / "right.py", "--json")
    report = json.loads(run.stdout)
    assert (run.returncode, report["verdict"], report["case"]) == (0, "accepted", None)
    assert report["passed"] == report["total"] >= 200
    assert [path.name for path in home.iterdir()] == ["cache"]


def test_a_failure_carries_its_case_and_its_proven_pitfall(files):
    run = trainer("judge", "Subsets", files / "wrong.py", "--json")
    report = json.loads(run.stdout)
    assert (run.returncode, report["verdict"], report["passed"]) == (1, "wrong-answer", 0)
    assert report["case"]["got"] == [[], []]
    first = report["pitfalls"][0]
    assert (first["id"], first["proven"], first["line"]) == ("no-copy", True, 8)


def test_slow_code_is_told_its_growth_and_its_large_input_is_only_described(catalog, tmp_path):
    approaches = load_reference(catalog.find("two-sum")).approaches
    (path := tmp_path / "slow.py").write_text(next(a.source for a in approaches if a.too_slow))
    growth = json.loads(trainer("judge", "1", path, "--json").stdout)["growth"]
    assert (growth["yours"], growth["target"]) == ("O(n²)", "O(n)")
    assert "for" in path.read_text().splitlines()[growth["line"] - 1]
    text = " ".join(trainer("judge", "1", path).stdout.split())
    assert all(part in text for part in ("It was right on all", "10,000 values", "first step"))
    assert text.count("Why it is slow") == 1
    assert "Sources of error" not in text


def test_the_line_and_the_repair_are_shown_only_on_request(files):
    hints = ([], ["--hint", "line"], ["--hint", "repair"])
    texts = [trainer("judge", "78", files / "wrong.py", *hint).stdout for hint in hints]
    assert all("Sources of error (SOE)" in text for text in texts)
    assert ["Line 8" in text for text in texts] == [False, True, True]
    assert ["@@" in text for text in texts] == [False, False, True]


@pytest.mark.parametrize(
    ("problem", "file", "message"),
    [
        ("subsest", "right.py", "Did you mean subsets"),
        ("78", "gone.py", "No such file"),
        ("78", "right.txt", "must end in"),
    ],
)
def test_bad_usage_exits_with_two(files, problem, file, message):
    run = trainer("judge", problem, files / file)
    assert (run.returncode, run.stdout) == (2, "")
    assert message in run.stderr


def test_judging_imports_neither_the_screens_nor_the_store(files):
    command = [sys.executable, "-X", "importtime", TRAINER, "judge", "78", files / "wrong.py"]
    lines = subprocess.run(command, capture_output=True, text=True).stderr.splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "click" in imported
    assert not imported & {"textual", "sqlalchemy", "fsrs"}


def test_a_scaffolded_problem_is_checked_and_judged_and_never_overwritten():
    folder = Path(trainer("new", 'Sum "It" Up').stdout.strip())
    assert trainer("check", "sum-it-up").returncode == 0
    assert trainer("judge", "sum it up", folder / "solution.py").returncode == 0
    (folder / "problem.toml").write_text("half edited")
    assert trainer("new", "Sum It Up").returncode == 2
    assert (folder / "problem.toml").read_text() == "half edited"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("problem.toml", '"medium"', '"tricky"', "problem.toml: difficulty: 'tricky' is not one"),
        ("problem.toml", '"medium"', "2024-01-01", "problem.toml: difficulty: must be text"),
        ("problem.toml", '"Mine"', '""', "problem.toml: title: is empty"),
        ("problem.toml", '"mine"', '"SUBSETS"', "problem.toml: slug: 78. Subsets has it already"),
        ("problem.toml", "topic =", "topik =", "problem.toml: topik: unknown field"),
        ("problem.toml", '"mine"', '"subsets"', "problem.toml: slug: 78. Subsets has it already"),
        ("problem.toml", "[-5]", "[-5", "problem.toml: example 2: input: Cannot read"),
        ("problem.toml", '"exact"', '"any-order"', "problem.toml: comparison: any-order does not"),
        ("problem.toml", "[[example]]", "[example", "problem.toml: Expected ']'"),
        ("solution.py", ": list[int]", "", "solution.py: line 3: nums: needs a type annotation"),
        ("solution.py", "-> int:", "-> int", "solution.py: line 3: expected ':'"),
    ],
)
def test_a_mistake_in_an_own_problem_is_named_and_stops_nothing(file, old, new, message):
    path = Path(trainer("new", "Mine").stdout.strip()) / file
    path.write_text(path.read_text().replace(old, new))
    catalog = load_catalog()
    [fault] = catalog.faults
    assert message in fault
    assert catalog.get("mine") is None
    assert not catalog.find("subsets").own
    assert message in trainer("check", "mine").stderr


def test_a_broken_own_problem_is_found_whatever_its_folders_are_called(home, monkeypatch):
    monkeypatch.setenv("TRAINER_HOME", str(home / "notes: old"))
    (Path(trainer("new", "Mine").stdout.strip()) / "statement.md").unlink()
    assert "statement.md: No such file" in trainer("check", "mine").stderr


@pytest.mark.parametrize("room", [0, 100, 300])
def test_a_scaffold_that_cannot_be_finished_leaves_nothing(home, room):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    run = subprocess.run(
        [TRAINER, "new", "Mine"], capture_output=True, env=environment, preexec_fn=limit_files
    )
    assert run.stderr.decode() == f"Error: Cannot write {home}/problems/mine: File too large.\n"
    assert list((home / "problems").iterdir()) == []
    assert trainer("new", "Mine").returncode == 0


def test_an_own_problems_examples_show_what_its_solution_gives_now():
    solution = Path(trainer("new", "Mine").stdout.strip()) / "solution.py"
    shown = trainer("show", "mine").stdout
    assert "nums = [3,1,2]\n→ 6\n" in shown and "nums = [-5]\n→ -5\n" in shown
    solution.write_text(solution.read_text().replace("sum(nums)", "nums[1]"))
    shown = trainer("show", "mine").stdout
    assert "nums = [3,1,2]\n→ 1\n" in shown and "nums = [-5]\n```" in shown


@pytest.mark.parametrize(
    ("solution", "example", "tail", "shown"),
    [
        ("def f(a: list[int]) -> None:\n    a.sort()", "[2,1]", "", "a becomes [1,2]"),
        ("def f(a: int) -> bool:\n    return a > 1", "1", "", "→ false"),
        ("def f(a: int) -> int:\n    return a", "1", 'output = "7"', "→ 7"),
        ("class C:\n    def get(self) -> int: return 4", '["C","get"], [[],[]]', "", "→ [null,4]"),
        ("def f(a: int) -> int:\n    while True: pass", "1", "", "a = 1\n```"),
        ("import missing\ndef f(a: int) -> int: ...", "1", "", "a = 1\n```"),
    ],
)
def test_each_kind_of_answer_is_shown_and_a_failure_shows_none(
    own_problem, solution, example, tail, shown
):
    assert shown in statement_of(own_problem(solution, example, tail=tail))


def test_an_own_problems_inputs_can_be_listed_and_the_derived_ones_turned_off():
    cases = Path(trainer("new", "Mine").stdout.strip()) / "cases.py"
    run = trainer("show", "mine", "--inputs")
    yours = ["yours    nums = [-5]", "yours    nums = [3,1,2]", "yours    nums = [4,0,9,4]"]
    derived = [line for line in run.stdout.splitlines() if line not in yours]
    assert len(derived) >= 30 and all(line.startswith("derived  nums = [") for line in derived)
    assert "`COUNT = 0` derives none" in run.stderr
    cases.write_text(cases.read_text().replace("# COUNT = 0", "COUNT = 0"))
    assert trainer("show", "mine", "--inputs").stdout.splitlines() == yours
    assert trainer("show", "78", "--inputs").returncode == 2


def test_the_check_and_a_verdict_say_when_inputs_were_derived(tmp_path):
    trainer("new", "Mine")
    assert "mine: its bank rests on 3 cases that you wrote and" in trainer("check", "mine").stdout
    for answer, derived in (("sum(nums[:4])", True), ("0 if nums == [-5] else sum(nums)", False)):
        (tmp_path / "wrong.py").write_text(f"def total(nums): return {answer}")
        report = json.loads(trainer("judge", "mine", tmp_path / "wrong.py", "--json").stdout)
        assert report["verdict"] == "wrong-answer"
        assert any("derived from your examples" in note for note in report["notes"]) is derived
