"""`version-1` holds a small home, and an export of it, as version 0.1.0 wrote them."""

import shutil
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from trainer.practice.attempt import opening, review
from trainer.practice.learner import Learner
from trainer.practice.planning import browse
from trainer.practice.transfer.exporting import export, export_file
from trainer.practice.transfer.importing import import_file
from trainer.practice.transfer.restoring import restore, restore_points
from trainer.practice.workspace import languages
from trainer.schedule.grading import Grade

RELEASED = Path(__file__).with_name("version-1")
NOW = datetime(2026, 12, 2, 23, tzinfo=UTC)
STANDINGS = {
    "two-sum": ("due", 1, Grade.EASY),
    "running-total": ("learning", 1, Grade.GOOD),
    "subsets": ("learning", 1, Grade.HARD),
    "permutations": ("learning", 1, Grade.AGAIN),
    "combination-sum": ("suspended", 0, None),
    "subsets-ii": ("open", 0, None),
    "word-search": ("learning", 1, Grade.HARD),
    "unheard-of": ("due", 1, Grade.GOOD),  # which that version kept without listing it
}
"""As that version listed and graded them. Due dates follow from the grades, by today's model."""


def opened():
    return closing(Learner.open(lambda: NOW))


def standings(learner):
    rows = (row for row in browse.rows(learner) if row.status != "new")
    return {row.problem.slug: (row.status, row.attempts, row.grade) for row in rows}


@pytest.fixture
def released_home(home):
    shutil.copytree(RELEASED / "home", home, dirs_exist_ok=True)


def test_its_home_opens_whole(released_home, monkeypatch):
    monkeypatch.setattr(languages, "unavailable", lambda problem, name: None)
    with opened() as learner:
        assert (standings(learner), learner.warnings) == (STANDINGS, ())
        assert (learner.settings.minutes, learner.settings.days_off) == (60, {6})
        assert str(review.due(learner, learner.catalog.find("permutations"))) == "2027-01-01"
        (past,) = review.history(learner, learner.catalog.find("subsets"))
        assert past.reason == "You took the line hint."
        assert [each.pitfalls for each in past.submissions] == [("no-copy",), ()]
        attempt = opening.start(learner, learner.catalog.find("subsets-ii"))
        assert attempt.workspace.text == "# Sort first, then skip repeats.\n"
        assert (
            attempt.workspace.switch_language("java", attempt.workspace.text)
            == "// The same in Java.\n"
        )
        lines = list(export(learner).lines)
    assert set((RELEASED / "export.jsonl").read_text().splitlines(keepends=True)) < set(lines)
    assert "Half of a drill" in "".join(lines)


def test_its_export_imports_whole(home):
    shutil.copytree(RELEASED / "home" / "problems", home / "problems")
    with opened() as learner:
        assert import_file(learner, RELEASED / "export.jsonl").missing == {"Unheard Of": 1}
        assert (standings(learner), learner.settings.minutes) == (STANDINGS, 60)
        attempt = opening.start(learner, learner.catalog.find("subsets-ii"))
        assert attempt.workspace.text == "# Sort first, as in the export.\n"


def test_its_home_may_export_over_its_export(released_home, tmp_path):
    path = Path(shutil.copy(RELEASED / "export.jsonl", tmp_path))
    with opened() as learner:
        assert export_file(learner, path)[0] > (RELEASED / "export.jsonl").read_text().count("\n")


def test_its_backups_and_its_database_can_be_restored(released_home):
    with opened():
        migrated, imported = restore_points()
    for point, expected in ((imported, {}), (migrated, STANDINGS)):
        restore(point, NOW)
        with opened() as learner:
            assert standings(learner) == expected


def test_what_it_wrote_under_a_clock_of_1970_counts(tmp_path):
    text = (RELEASED / "export.jsonl").read_text().replace("2026-12-01", "1970-01-01")
    (tmp_path / "log").write_text(text)
    with opened() as learner:
        import_file(learner, tmp_path / "log")
        assert review.history(learner, learner.catalog.find("subsets"))[0].day == NOW.date()
        assert standings(learner)["subsets"][0] == "learning"


def test_the_rows_that_it_imported_are_known_again(released_home, tmp_path):
    rows = "Two Sum,2026-10-03,easy,8\n46,2026-11-10,failed\nUnheard Of,2026-11-11"
    (tmp_path / "past.csv").write_text(f"problem,date,result,minutes\n{rows}")
    with opened() as learner:
        imported = import_file(learner, tmp_path / "past.csv")
        assert (imported.added, imported.known, standings(learner)) == (0, 3, STANDINGS)
