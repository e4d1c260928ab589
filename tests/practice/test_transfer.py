import json

import pytest

from trainer.errors import InputError, TrainerError
from trainer.practice.attempt import opening, review
from trainer.practice.drills import drills
from trainer.practice.planning import browse, changes, today
from trainer.practice.planning.progress import progress
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings
from trainer.practice.transfer.exporting import export, export_file
from trainer.practice.transfer.importing import import_file
from trainer.practice.transfer.lines import MAX_BYTES
from trainer.schedule.grading import Grade


def export_lines(learner):
    return export(learner).lines


def exported(learner, path):
    export_file(learner, path)
    return path


def state(learner):
    return browse.rows(learner), today.plan(learner), progress(learner), learner.settings


def test_everything_makes_the_round_trip(
    learner, open_learner, subsets, no_copy, give_up, import_csv, tmp_path
):
    save_settings(Settings(minutes=90))
    import_csv(learner, "46,2027-02-27,easy,9", "Unheard Of,2027-01-01")
    given_up = give_up(learner, "79")
    review.override(learner, given_up.problem, given_up.id, Grade.HARD)
    drills.rate(learner, drills.next_drill(learner), Grade.GOOD, 20)
    changes.suspend(learner, learner.catalog.find("39"))
    attempt = opening.start(learner, subsets)
    attempt.submit(no_copy)
    attempt.workspace.path.write_text("# naïve \u2028 draft")
    first, before = exported(learner, tmp_path / "first"), state(learner)
    assert import_file(learner, first).added == 0

    other = open_learner("other")
    import_file(other, first)
    assert state(other) == before
    assert exported(other, tmp_path / "second").read_bytes() == first.read_bytes()
    assert opening.start(other, subsets).workspace.text == "# naïve \u2028 draft"


def test_two_machines_merge_to_the_same_schedule_in_either_order(
    open_learner, give_up, import_csv, clock, right, subsets, tmp_path
):
    for name in "ab":
        machine = open_learner(name)
        import_csv(machine, "subsets,2027-02-01", f"46,2027-02-10,{'easy' if name == 'a' else ''}")
        if name == "a":
            give_up(machine, "subsets")
        else:
            opening.start(machine, subsets).submit(right)
        exported(machine, tmp_path / name)
    merged = []
    for order in ("ab", "ba", "aba"):
        machine = open_learner(order)
        for name in order:
            import_file(machine, tmp_path / name)
        merged.append((state(machine), list(export_lines(machine))))
    assert merged[0] == merged[1] == merged[2]
    assert [past.counted for past in review.history(machine, subsets)] == [False, True, True]


def test_a_draft_here_is_kept_when_the_attempt_ended_on_another_machine(
    open_learner, subsets, give_up, tmp_path
):
    here = open_learner("here")
    attempt = opening.start(here, subsets)
    exported(here, tmp_path / "out")
    attempt.workspace.save("# typed since")
    there = open_learner("there")
    import_file(there, tmp_path / "out")
    give_up(there, "subsets")
    exported(there, tmp_path / "back")
    import_file(open_learner("here"), tmp_path / "back")
    assert [copy.text for copy in review.history(here, subsets)[0].copies] == ["# typed since"]


def test_the_same_rows_count_once_under_any_name(learner, import_csv):
    assert import_csv(learner, "79,2027-01-05", "79,2027-01-05").attempts == 2
    url = "https://leetcode.com/problems/word-search/description/?envType=list"
    for name in ("79. Word Search", "WORD SEARCH", url):
        again = import_csv(learner, f"{name},5 Jan 2027,solved")
        assert (again.added, again.backup) == (0, None)


@pytest.mark.parametrize("newest_first", [False, True])
def test_the_first_row_of_a_day_gives_its_grade(learner, subsets, import_csv, newest_first):
    rows = ["46,2027-01-01", "78,2027-01-05,failed", "78,2027-01-05,easy"]
    import_csv(learner, *(rows[::-1] if newest_first else rows))
    assert [p.grade for p in review.history(learner, subsets) if p.counted] == [Grade.AGAIN]


def test_rows_for_a_missing_problem_count_once_it_exists(
    learner, open_learner, import_csv, own_problem, home
):
    problem = own_problem("def double(n: int) -> int:\n    return 2 * n", "1", toml="number = 9001")
    rows = ["9001,2027-01-05", f"{problem.title.upper()},2027-01-05", "9001,2027-01-09"]
    assert import_csv(learner, *rows).missing == {"9001": 2, problem.title.upper(): 1}
    assert sorted(row.attempts for row in browse.rows(learner) if row.problem.link) == [1, 2]
    later = open_learner()
    assert progress(later).attempts == 2
    assert review.due(later, problem)
    assert import_csv(later, rows[0], rows[2]).added == 0


def test_a_backup_is_made_first(learner, import_csv):
    import_csv(learner, "78,2027-01-05")
    backup = import_csv(learner, "46,2027-01-05").backup.read_bytes()
    assert b"subsets" in backup
    assert b"permutations" not in backup


def test_notes_in_a_windows_code_page_do_no_harm(learner, tmp_path):
    (tmp_path / "a.csv").write_bytes(b"problem,date,notes\r\n78\xa0,2027-01-05,caf\xe9\r\n")
    assert import_file(learner, tmp_path / "a.csv").missing == {}
    assert progress(learner).attempts == 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda event: json.dumps(event)[:-9], "not valid JSON"),
        (lambda event: "[" * 100_000, "nested"),
        (lambda event: "[]", "expected dict"),
        (lambda event: json.dumps(event | {"version": 99}), "newer version"),
        (lambda event: json.dumps(event | {"day": "9999-12-31"}), "day"),
        (lambda event: json.dumps(event | {"at": "2027-01-01T10:00"}), "time zone"),
        (lambda event: json.dumps(event | {"data": {}}), "code is missing"),
        (lambda e: json.dumps(e | {"data": e["data"] | {"folder": "../.."}}), "folder"),
    ],
)
def test_one_bad_line_stops_the_whole_import(
    learner, open_learner, give_up, tmp_path, spoil, cause
):
    give_up(learner, "subsets")
    opened, *rest = export_lines(learner)
    (tmp_path / "bad").write_text("".join(rest) + spoil(json.loads(opened)))
    other = open_learner("other")
    with pytest.raises(InputError, match=f"line 2.*{cause}"):
        import_file(other, tmp_path / "bad")
    assert not list(export_lines(other))


def test_a_file_past_the_limit_is_refused(learner, tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="200 MB"):
        import_file(learner, tmp_path / "huge")


def test_an_export_replaces_only_an_earlier_export(learner, give_up, tmp_path):
    give_up(learner, "subsets")
    exported(learner, exported(learner, tmp_path / "log"))
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(InputError):
        export_file(learner, tmp_path / "notes")
    with pytest.raises(InputError):
        export_file(learner, learner.log.database.path, force=True)
    assert (tmp_path / "notes").read_text() == "mine"


def test_an_export_has_the_drafts_even_when_nothing_can_be_written(learner, subsets, monkeypatch):
    def full():
        raise TrainerError("full")

    opening.start(learner, subsets).workspace.save("# typed")
    monkeypatch.setattr(learner.log.database, "write", full)
    assert "# typed" in "".join(export_lines(learner))


def test_sheets_with_a_day_in_different_orders_merge_to_one_schedule(
    open_learner, import_csv, subsets, tmp_path
):
    rows = ["78,2027-01-05,failed", "78,2027-01-05,easy"]
    for name, sheet in (("a", rows), ("b", rows[::-1])):
        machine = open_learner(name)
        import_csv(machine, *sheet)
        assert import_csv(machine, *sheet[::-1]).added == 0
        exported(machine, tmp_path / name)
    merged = []
    for name, other in ("ab", "ba"):
        machine = open_learner(name)
        import_file(machine, tmp_path / other)
        merged.append((state(machine), list(export_lines(machine))))
    assert merged[0] == merged[1]
    assert len(review.history(machine, subsets)) == 2


def test_of_two_machines_the_attempt_that_ended_first_gives_the_grade(
    open_learner, give_up, subsets, right, clock, tmp_path
):
    opening.start(open_learner("a"), subsets)
    give_up(other := open_learner("b"), "subsets")
    exported(other, tmp_path / "b")
    opening.start(machine := open_learner("a"), subsets).submit(right)
    import_file(machine, tmp_path / "b")
    assert [p.grade for p in review.history(machine, subsets) if p.counted] == [Grade.AGAIN]
