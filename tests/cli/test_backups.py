from contextlib import closing

import pytest

from tests.cli.test_practising import as_json, trainer
from trainer.errors import TrainerError
from trainer.practice.attempt import opening
from trainer.practice.learner import Learner


def graded():
    return {row["number"] for row in as_json("list") if row["attempts"]}


def give_up(number):
    trainer("start", number)
    trainer("give-up", number)


@pytest.mark.parametrize("harm", [b"", b"rubbish " * 100, None])
def test_a_damaged_emptied_or_deleted_database_is_restored(home, harm):
    give_up(78)
    database = home / "trainer.db"
    database.unlink() if harm is None else database.write_bytes(harm)
    assert "trainer restore" in trainer("today", code=3).stderr
    assert "with 1 attempt" in trainer("restore").stdout
    assert graded() == {78}
    saved = [path.read_bytes() for path in home.glob("backups/*.damaged")]
    assert saved == ([] if harm is None else [harm])


def test_an_emptied_database_beside_working_files_is_damage(home):
    (home / "work").mkdir()
    (home / "trainer.db").touch()
    assert "There is no backup" in trainer("today", code=3).stderr
    assert "no backup" in trainer("restore", code=2).stderr
    (home / "trainer.db").unlink()
    assert graded() == set()


def test_an_export_can_take_the_place_of_a_database_that_was_moved_aside(home, tmp_path):
    give_up(78)
    trainer("export", tmp_path / "log")
    give_up(46)
    (home / "trainer.db").rename(home / "aside")
    trainer("import", tmp_path / "log")
    assert graded() == {78}
    assert "2 attempts" in trainer("restore", "--list").stdout


def test_a_restore_saves_what_is_there_and_passes_over_a_damaged_backup(home, tmp_path):
    give_up(78)
    (tmp_path / "past.csv").write_text("problem,date\n1,2024-01-01")
    trainer("import", tmp_path / "past.csv")
    (home / "backups" / "9999_20270101-000000-daily.db").write_text("rubbish")
    assert "cannot be used" in trainer("restore", "--list").stdout
    assert "damaged" in trainer("restore", 9999, code=2).stderr
    saved = trainer("restore").stdout.partition("saved as ")[2].strip()
    assert graded() == {78}
    trainer("restore", saved)
    assert graded() == {78, 1}
    assert "1 attempt" in trainer("import", "--undo").stdout
    assert graded() == {78}


def test_damage_while_it_runs_spoils_no_backup_and_newer_code_is_named(home, catalog):
    give_up(78)
    with closing(Learner.open()) as learner:
        workspace = opening.start(learner, catalog.find("46")).workspace
        workspace.save("# typed")
        (home / "trainer.db").write_bytes(b"")
        with pytest.raises(TrainerError, match="damaged"):
            workspace.save("# typed on")
        with pytest.raises(TrainerError, match="damaged"):
            learner.log.database.back_up("daily")
        assert "cannot be used" not in trainer("restore", "--list").stdout
        assert str(workspace.path) in trainer("restore").stdout
        assert "Your code is kept" in workspace.save("# typed on").notice
    assert graded() == {78}
    assert "# typed on" in trainer("export", "-").stdout


def test_a_number_from_the_list_never_comes_to_mean_another_backup(tmp_path):
    give_up(78)
    (tmp_path / "past.csv").write_text("problem,date\n1,2024-01-01")
    trainer("import", tmp_path / "past.csv")
    rows = trainer("restore", "--list").stdout.splitlines()
    (number,) = (row.split()[0] for row in rows if "import" in row)
    give_up(46)
    trainer("import", "--undo")
    trainer("restore", number)
    assert graded() == {78}
