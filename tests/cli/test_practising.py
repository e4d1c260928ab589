import json
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from trainer.catalog.reference import load_reference
from trainer.practice.workspace import working_file

TRAINER = [sys.executable, "-c", "from trainer.cli.main import main; main()"]


def trainer(*words, code=0):
    done = subprocess.run([*TRAINER, *map(str, words)], capture_output=True, text=True)
    assert done.returncode == code, done.stderr
    return done


def as_json(*words, code=0):
    return json.loads(trainer(*words, "--json", code=code).stdout)


@pytest.fixture
def right(catalog):
    return load_reference(catalog.find("subsets")).approaches[0].source


@pytest.fixture
def wrong(catalog):
    mistakes = load_reference(catalog.find("subsets")).mistakes
    return next(mistake.source for mistake in mistakes if mistake.pitfall == "no-copy")


def test_the_loop_from_the_working_file(right, wrong):
    path = Path(trainer("start", "78").stdout.removesuffix("\n"))
    path.write_text(wrong)
    failed = as_json("submit", "subsets", code=1)
    assert (failed["pitfalls"][0]["id"], failed["grade"]) == ("no-copy", None)
    assert failed["pitfalls"][0]["line"]
    path.write_text(right)
    passed = as_json("submit", "subsets")
    assert passed["grade"] == "good"
    (row,) = as_json("list", "78", "subsets")
    assert (row["attempts"], row["due"]) == (1, passed["due"])
    stats = as_json("stats")
    assert (stats["attempts"], stats["pitfalls"][0]["count"]) == (1, 1)
    assert "Today's grade stands" in trainer("submit", "subsets").stdout


def test_a_hint_lowers_the_grade_and_the_learner_may_overrule_it(tmp_path, right, wrong):
    (tmp_path / "a.py").write_text(wrong)
    trainer("submit", "subsets", tmp_path / "a.py", "--hint", "line", code=1)
    (tmp_path / "a.py").write_text(right)
    assert "You took the line hint" in trainer("submit", "subsets", tmp_path / "a.py").stdout
    assert "Easy" in trainer("review", "subsets", "--grade", "easy").stdout


def test_the_reference_is_shown_after_giving_up(right):
    assert "trainer start" in trainer("submit", "subsets", code=2).stderr
    trainer("start", "subsets")
    assert "## Example 1" in trainer("show", "subsets").stdout
    assert "stays hidden" in trainer("review", "subsets", "--anyway", code=2).stderr
    assert "Again" in trainer("give-up", "subsets").stdout
    assert right in trainer("review", "subsets").stdout


def test_imported_practice_shapes_today(tmp_path):
    long_ago = date.today() - timedelta(30)
    (tmp_path / "past.csv").write_text(f"problem,date\n78,{long_ago}\nNo Such,{long_ago}")
    assert "No Such" in trainer("import", tmp_path / "past.csv").stdout
    items = as_json("today")["items"]
    assert [item["kind"] for item in items if item["problem"] == "subsets"] in (
        ["recall"],
        ["review"],
    )
    assert "78. Subsets" in trainer("today").stdout
    assert len(trainer("export", "-").stdout.splitlines()) == 2


def test_a_broken_own_problem_warns_and_a_damaged_database_stops(home):
    (home / "problems" / "mine").mkdir(parents=True)
    (home / "problems" / "mine" / "problem.toml").write_text("title =")
    assert "mine/problem.toml" in trainer("stats").stderr
    (home / "trainer.db").write_text("rubbish " * 100)
    assert "damaged" in trainer("today", code=3).stderr


def test_watch_runs_the_examples_on_a_save(right):
    with subprocess.Popen(
        [*TRAINER, "watch", "subsets"],
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as watch:
        try:
            Path(watch.stdout.readline().removeprefix("Watching ").strip()).write_text(right)
            assert "Passed" in next(line for line in watch.stdout if "example 1" in line)
        finally:
            watch.send_signal(signal.SIGINT)
    assert watch.returncode == 0


def test_giving_up_starts_a_fit_that_is_due(tmp_path):
    days = [date.today() - timedelta(3 * n) for n in range(1, 80)]
    rows = [f"{number},{day}" for number in (1, 39, 46, 77) for day in days]
    (tmp_path / "past.csv").write_text("\n".join(["problem,date", *rows]))
    trainer("import", tmp_path / "past.csv")
    trainer("start", "subsets")
    trainer("give-up", "subsets")
    assert '"type":"fitted"' in trainer("export", "-").stdout


def test_a_neetcode_link_in_a_sheet_finds_its_problem(tmp_path):
    link = "https://neetcode.io/problems/duplicate-integer/question?list=neetcode150"
    (tmp_path / "past.csv").write_text(f"problem,date\n{link},2024-01-01")
    trainer("import", tmp_path / "past.csv")
    assert [row["number"] for row in as_json("list") if row["attempts"]] == [217]


@pytest.mark.parametrize("own_file", [False, True])
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGHUP, "closed output"])
def test_a_verdict_that_was_seen_is_recorded(tmp_path, home, wrong, ending, own_file):
    path = Path(trainer("start", "78").stdout.removesuffix("\n"))
    (path := tmp_path / "a.py" if own_file else path).write_text(wrong)
    with closing(sqlite3.connect(home / "trainer.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")  # so the verdict cannot have been recorded first
        with subprocess.Popen(
            [*TRAINER, "submit", "78", *[path] * own_file], stdout=subprocess.PIPE, text=True
        ) as submit:
            if ending == "closed output":
                submit.stdout.close()
            else:
                assert submit.stdout.readline().startswith("Wrong answer")
                submit.send_signal(ending)
            other.execute("ROLLBACK")
    assert '"status":"wrong-answer"' in trainer("export", "-").stdout


def test_a_working_file_that_is_older_than_the_draft_is_not_what_is_judged(home, right, wrong):
    path = Path(trainer("start", "78").stdout.removesuffix("\n"))
    path.write_text(wrong)
    with closing(sqlite3.connect(home / "trainer.db")) as other, other:
        other.execute("UPDATE drafts SET text = ?, replaces = ?", (right, working_file.stamp(path)))
    assert as_json("submit", "78")["verdict"] == "accepted"


def test_asking_for_a_hint_is_not_another_failure_and_says_if_there_is_none(right):
    path = Path(trainer("start", "78").stdout.removesuffix("\n"))
    trainer("submit", "78", code=1)
    for hint in ("line", "repair"):
        assert "no line or repair" in trainer("submit", "78", "--hint", hint, code=1).stderr
    path.write_text(right)
    assert as_json("submit", "78")["grade"] == "good"


def test_a_hint_stays_open_for_as_long_as_the_code_is_the_same(wrong):
    path = Path(trainer("start", "78").stdout.removesuffix("\n"))
    path.write_text(wrong)
    trainer("submit", "78", "--hint", "line", code=1)
    again = trainer("submit", "78", code=1).stdout
    assert "Line " in again
    assert "Still stuck?" in again
    path.write_text(f"{wrong}\n# changed")
    assert "Line " not in trainer("submit", "78", code=1).stdout


def test_ctrl_c_after_the_verdict_still_shows_the_grade(home, right):
    Path(trainer("start", "78").stdout.removesuffix("\n")).write_text(right)
    with closing(sqlite3.connect(home / "trainer.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with subprocess.Popen(
            [*TRAINER, "submit", "78"],
            stdout=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as submit:
            assert submit.stdout.readline().startswith("Accepted")
            submit.send_signal(signal.SIGINT)
            other.execute("ROLLBACK")
            assert "Next review" in submit.stdout.read()
    assert submit.returncode == 0


def test_starting_after_a_look_at_the_reference_says_what_the_grade_will_be():
    trainer("review", "78", "--anyway")
    assert "will be Again" in trainer("start", "78").stderr
    assert "will be Again" not in trainer("start", "46").stderr


def test_practice_done_elsewhere_and_a_quick_recall_are_logged():
    today = date.fromisoformat(as_json("today")["day"])
    words = ("--result", "Hard", "--minutes", "1h 5m", "--date", today - timedelta(9))
    assert "Hard. Next review" in trainer("log", "Two Sum", *words).stdout
    assert {"problem": "two-sum", "kind": "recall", "minutes": 1}.items() < next(
        item.items() for item in as_json("today")["items"] if item["problem"] == "two-sum"
    )
    trainer("log", "1", "--recall", "--result", "again")
    assert "first grade stands, which is Again" in trainer("log", "1", "--recall").stdout
    done = {"problem": "two-sum", "kind": "recall", "minutes": 1, "grade": "again"}
    assert as_json("today")["done"] == [done]
    (row,) = [row for row in as_json("list") if row["attempts"]]
    assert (row["attempts"], row["due"]) == (1, str(today + timedelta(1)))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--result", "meh"), "The result 'meh' is not one of"),
        (("--minutes", "-3"), "is not a number of minutes"),
        (("--minutes", "nan"), "is not a number of minutes"),
        (("--date", "03/04/2026"), "could be 2026-03-04 or 2026-04-03"),
        (("--date", "2999-01-01"), "is in the future"),
        (("--recall",), "a problem that you have met"),
        (("--known", "--recall"), "--known is no practice"),
    ],
)
def test_log_refuses_what_it_cannot_read_and_records_nothing(words, cause):
    assert cause in trainer("log", "two-sum", *words, code=2).stderr
    assert not trainer("export", "-").stdout


def test_today_and_stats_give_the_forecast_and_readiness(home):
    assert as_json("today")["forecast"] is None
    day = date.today() + timedelta(21)
    (home / "settings.toml").write_text(f'target = "neetcode150"\ninterview = {day}')
    trainer("log", "number-of-islands")
    forecast, text = as_json("today")["forecast"], trainer("today").stdout
    assert 20 < forecast["met"] < 50 and forecast["of"] == 150
    assert "will not fit" in text and "75 minutes a day: about" in text and "Blind 75 as" in text
    assert max(map(len, text.splitlines())) <= 80
    stats = as_json("stats")
    graphs = stats["topics"][-1]
    assert (graphs["id"], graphs["seen"], graphs["total"]) == ("graphs", 1, 13)
    assert 0.15 < stats["readiness"] < graphs["readiness"] < 0.45
    assert "on the day" in trainer("stats").stdout


def test_list_picks_at_random_within_its_filters():
    (row,) = as_json("list", "--random", "--topic", "tries", "--difficulty", "medium")
    assert (row["topic"], row["difficulty"]) == ("tries", "medium")
    assert "Graphs" not in trainer("list", "--random", "--topic", "graphs").stdout.splitlines()


def test_hints_come_in_order_each_announced_with_its_cost(right):
    hints = [as_json("hint", "subsets") for _ in range(5)]
    assert [hint["kind"] for hint in hints] == ["target", "question", "pattern", "idea", "outline"]
    assert [hint["next"]["cost"] for hint in hints[:4]] == [hint["cost"] for hint in hints[1:]]
    assert as_json("hint", "subsets", code=1)["kind"] is None
    assert "no hint left" in trainer("hint", "subsets", code=1).stdout
    assert len(as_json("hint", "subsets", "--taken")["taken"]) == 5
    Path(trainer("start", "subsets").stdout.strip()).write_text(right)
    assert as_json("submit", "subsets")["grade"] == "again"


def test_the_hint_after_a_failure_is_its_line_and_then_its_repair(wrong):
    Path(trainer("start", "subsets").stdout.strip()).write_text(wrong)
    trainer("submit", "subsets", code=1)
    assert "Line 8" in trainer("hint", "subsets").stdout
    repair = as_json("hint", "subsets")
    assert (repair["kind"], "path[:]" in repair["text"]) == ("repair", True)


def test_giving_up_gives_the_idea_and_it_can_be_written_again(right):
    trainer("start", "subsets", "--again", code=2)
    trainer("start", "subsets")
    assert trainer("give-up", "subsets").stdout.startswith("The idea")
    Path(trainer("start", "subsets", "--again").stdout.strip()).write_text(right)
    assert "Written again, without a grade." in trainer("submit", "subsets").stdout
