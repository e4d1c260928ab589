import pytest

from trainer.catalog.scaffold import scaffold
from trainer.errors import InputError
from trainer.practice.attempt import opening, review
from trainer.practice.planning import browse, today
from trainer.practice.planning.progress import progress
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings
from trainer.practice.transfer.undoing import undo_import
from trainer.schedule.grading import Grade


def state(learner):
    return browse.rows(learner), today.plan(learner), progress(learner), learner.settings


def practised(learner):
    return {row.problem.number: row.attempts for row in browse.rows(learner) if row.attempts}


def test_only_the_last_sheet_is_taken_back_and_later_work_stays(learner, import_csv, give_up):
    import_csv(learner, "46,2027-02-01")
    import_csv(learner, "46,2027-02-01", "78,2027-02-02", "1,2027-02-03")
    give_up(learner, "78")
    assert undo_import(learner).attempts == 2
    assert practised(learner) == {46: 1, 78: 1}
    assert [day.day for day in progress(learner).calendar] == [1, 1]
    undo_import(learner)
    assert practised(learner) == {78: 1}
    with pytest.raises(InputError, match="no import"):
        undo_import(learner)


def test_rows_that_were_taken_back_can_be_imported_again(learner, import_csv):
    blank = state(learner)
    for _ in range(2):
        assert import_csv(learner, "78,2027-02-02", "Unheard Of,2027-02-02").attempts == 2
        assert practised(learner) == {78: 1, None: 1}
        undo_import(learner)
        assert state(learner) == blank


def test_taking_back_a_sheet_reaches_the_other_machine(open_learner, import_csv, send):
    import_csv(open_learner("a"), "78,2027-02-02")
    send("a", "b")
    undo_import(open_learner("a"))
    send("b", "a")
    send("a", "b")
    assert practised(open_learner("a")) == practised(open_learner("b")) == {}


def test_taking_back_an_export_undoes_all_of_it_here_and_nothing_there(
    open_learner, give_up, send, subsets, home, clock
):
    path = opening.start(open_learner("a"), subsets).workspace.path
    opening.start(open_learner("a"), subsets).workspace.save("# mine")
    before = state(open_learner("a"))
    send("a", "b")
    scaffold("Theirs", "stack", "easy")
    save_settings(Settings(minutes=90))
    give_up(other := open_learner("b"), "46")
    opening.start(other, subsets).workspace.save("# theirs")
    opening.start(other, other.catalog.find("1")).workspace.save("# their two sum")
    send("b", "a")
    here = open_learner("a")
    assert opening.start(here, here.catalog.find("1")).workspace.text == "# their two sum"
    assert (path.read_text(), here.settings.minutes) == ("# theirs", 90)

    undo_import(here)
    assert state(open_learner("a")) == before
    assert path.read_text() == opening.start(here, subsets).workspace.text == "# mine"
    assert not list((home / "a" / "problems").iterdir())
    assert "their" not in send.export("a").read_text()
    assert send("a", "b").added == 0
    assert practised(open_learner("b")) == {46: 1}
    assert send("b", "a").attempts == 1


def test_work_on_an_imported_attempt_and_problem_outlives_the_import(open_learner, send, give_up):
    open_learner("b")
    scaffold("Theirs", "stack", "easy")
    other = open_learner("b")
    opening.start(other, other.catalog.find("theirs")).workspace.save("# begun there")
    send("b", "a")
    here = open_learner("a")
    opening.start(here, here.catalog.find("theirs")).workspace.save("# gone on here")
    give_up(here, "78")
    undo_import(here)
    here = open_learner("a")
    assert opening.start(here, here.catalog.find("theirs")).workspace.text == "# gone on here"
    assert review.history(here, here.catalog.find("78"))[0].grade is Grade.AGAIN
