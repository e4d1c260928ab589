import pytest

from trainer.errors import InputError
from trainer.practice import own_lists
from trainer.practice.attempt import review
from trainer.practice.transfer.importing import import_file, import_list, import_ticked
from trainer.practice.transfer.questions import Option, Unsettled
from trainer.practice.transfer.undoing import undo_import
from trainer.schedule.days import UNKNOWN_DAY
from trainer.schedule.grading import Grade

HEADER = "problem,date,result,notes"
URL = "https://leetcode.com/problems/design-skiplist/"


@pytest.fixture
def load(learner, tmp_path):
    def load(*rows, name="log.csv", header=HEADER, changed=None):
        (tmp_path / name).write_text("\n".join([header, *rows]))
        return import_file(learner, tmp_path / name, changed and {(Option.CHANGED, ""): changed})

    return load


def past(learner, slug="subsets"):
    return [f"{a.day:%m-%d} {a.grade.label}" for a in learner.log.history(slug).attempts]


def notes(learner, slug="subsets"):
    return list(learner.log.history(slug).notes.values())


@pytest.mark.parametrize("name", ["log.csv", "log (1).csv", "renamed.csv"])
def test_a_corrected_row_replaces_its_first_form_until_that_is_undone(learner, load, name):
    load("1,2027-01-04", "78,2027-01-05,solved,Copy the path")
    assert load("1,2027-01-04", "78,2027-01-05,failed,Copy it!", name=name).replaced == 1
    assert (past(learner), notes(learner)) == (["01-05 Again"], ["Copy it!"])
    assert load("1,2027-01-04", "78,2027-01-05,failed,Copy it!", name=name).added == 0
    assert undo_import(learner).attempts == 1
    assert (past(learner), notes(learner)) == (["01-05 Good"], ["Copy the path"])


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("correction", ["01-09 Good"]), ("practice", ["01-05 Good", "01-09 Good"])],
)
def test_a_moved_date_is_asked_about_once(learner, load, answer, expected):
    load("78,2027-01-05")
    with pytest.raises(Unsettled, match="--changed correction or --changed practice"):
        load("78,2027-01-09", "1,2027-01-09")
    assert not past(learner, "two-sum")
    load("78,2027-01-09", changed=answer)
    assert load("78,2027-01-09").added == 0
    assert past(learner) == expected


def test_a_row_whose_problem_changed_is_asked_about(learner, load):
    load("1,2027-01-04", "78,2027-01-05")
    with pytest.raises(Unsettled, match="named subsets"):
        load("1,2027-01-04", "90,2027-01-05")
    load("1,2027-01-04", "90,2027-01-05", changed="correction")
    assert (past(learner), past(learner, "subsets-ii")) == ([], ["01-05 Good"])


def test_a_date_that_is_filled_in_replaces_the_unknown_one(learner, load):
    load("78,,solved")
    assert learner.log.history("subsets").grades == [(UNKNOWN_DAY, Grade.GOOD)]
    load("78,2027-01-05,solved")
    assert past(learner) == ["01-05 Good"]


def test_a_grown_sheet_and_another_sheet_withdraw_nothing(learner, load):
    rows = ["1,2027-01-04", "46,2027-01-04", "78,2027-01-05,failed,First"]
    load(*rows)
    load(*rows, "78,2027-01-05,solved", "78,2027-01-09,failed,Second")
    load("78,2027-01-20,failed,Third", name="other.csv")
    assert past(learner) == ["01-05 Again", "01-05 Good", "01-09 Again", "01-20 Again"]
    assert notes(learner) == ["First", "Second", "Third"]
    with pytest.raises(Unsettled, match="another sheet has it"):
        load("46,2027-01-04,hard", name="third.csv")


def test_a_later_attempt_in_a_row_leaves_the_earlier_result(learner, load):
    header = "Problem,Attempt 1,Attempt 2,Status"
    load("78,2027-01-05,,Failed", header=header)
    load("78,2027-01-05,2027-01-09,Solved", header=header)
    assert past(learner) == ["01-05 Again", "01-09 Good"]


def test_an_imported_row_never_displaces_a_judged_grade(learner, load, give_up, subsets):
    give_up(learner, "subsets")
    for result in ("easy", "good"):
        load(f"78,{learner.today},{result}")
        assert [p.grade for p in review.history(learner, subsets) if p.counted] == [Grade.AGAIN]


def test_the_note_of_a_row_to_do_is_kept_if_the_problem_is_ours(learner, load):
    assert load("78,,to do,Try bits", "Triangle,,to do,From below").notes == 1
    assert (past(learner), notes(learner)) == ([], ["Try bits"])
    assert not learner.catalog.get("triangle")


def test_a_link_only_problem_has_its_number_address_and_difficulty(learner, load):
    header = "LC #,Title,Link,Difficulty,Date"
    for level, new in (("Hard", {"design-skiplist": 1}), ("Easy", {})):
        imported = load(f"1206,Design Skiplist,{URL},{level},2027-01-05", header=header)
        problem = learner.catalog.find("1206")
        assert (problem.label, problem.link) == ("1206. Design Skiplist", URL)
        assert (problem.difficulty, imported.missing) == (level.lower(), new)
    load("1206,2027-02-01,hard", name="other.csv")
    assert past(learner, "design-skiplist") == ["01-05 Good", "02-01 Hard"]


def test_ticks_are_one_import_with_no_date(learner, load, subsets):
    load("1,2027-01-04")
    problems = [subsets, *map(learner.catalog.find, ("1", "46"))]
    assert [import_ticked(learner, problems).attempts for _ in range(2)] == [2, 0]
    assert learner.log.history("subsets").grades == [(UNKNOWN_DAY, Grade.GOOD)]
    assert undo_import(learner).attempts == 2
    assert (past(learner), past(learner, "two-sum")) == ([], ["01-04 Good"])


def test_notions_folder_is_a_sheet(learner, tmp_path):
    (folder := tmp_path / "Export" / "Prep").mkdir(parents=True)
    (folder / f"Log {'0f' * 16}.csv").write_text("Name,Date\nSubsets,2027-01-05")
    assert not import_file(learner, folder.parent).code
    assert past(learner) == ["01-05 Good"]


def listed(learner, name):
    return {p.slug for p in learner.catalog.problems if name in p.lists}


def test_a_sheet_becomes_a_list_with_its_rows_to_do_and_no_practice(learner, tmp_path, subsets):
    rows = f"Name,Link,Date,Status\nGraphs,,,\nKoko,,03/04/2026,meh\nDesign Skiplist,{URL},,To do"
    (path := tmp_path / "a.csv").write_text(rows)
    assert [import_list(learner, path, "Acme").added for _ in range(2)] == [2, 0]
    assert listed(learner, "acme") == {"koko-eating-bananas", "design-skiplist"}
    assert learner.catalog.find("design-skiplist").link == URL
    assert not past(learner, "koko-eating-bananas")
    assert [own_lists.add_to_list(learner, "ACME", subsets) for _ in range(2)] == [True, False]
    assert own_lists.remove_from_list(learner, "acme", learner.catalog.find("875"))
    assert listed(learner, "acme") == {"subsets", "design-skiplist"}


@pytest.mark.parametrize("name", ["", "../up", ".hidden", "Blind75", "all", "x" * 41])
def test_a_lists_name_is_checked(learner, subsets, name):
    with pytest.raises(InputError, match=r"cannot be called|is taken"):
        own_lists.add_to_list(learner, name, subsets)
