import os
import shutil
from pathlib import Path

import pytest

from trainer.catalog.scaffold import scaffold
from trainer.errors import InputError
from trainer.practice.attempt import opening, review
from trainer.practice.drills import drills
from trainer.practice.drills.drill_draft import DrillDraft
from trainer.practice.log.events import DrillKind
from trainer.practice.transfer.exporting import export_file
from trainer.practice.transfer.files import MAX_FILE_BYTES
from trainer.practice.transfer.importing import import_file
from trainer.practice.workspace import languages


def replaced(home, machine):
    return sorted(path.read_text() for path in (home / machine).glob("replaced/**/*.*"))


@pytest.fixture
def write(open_learner, subsets, clock):
    def write(machine, text):
        clock.advance(minutes=1)
        attempt = opening.start(open_learner(machine), subsets)
        attempt.workspace.save(text or attempt.workspace.text)
        return attempt

    return write


def test_the_latest_edit_wins_and_the_other_is_named_and_kept(write, send, home):
    path = write("a", "# v1").workspace.path
    send("a", "b")
    write("b", "# v2")
    (note,) = send("b", "a").messages
    assert path.read_text() == write("a", None).workspace.text == "# v2"
    assert "is now your draft" in note
    assert Path(note.partition(" kept as ")[2]).read_text() == "# v1"
    assert "# v1" in [copy.source.text for copy in write("a", None).workspace.copies()]


@pytest.mark.parametrize("shared_attempt", [False, True])
@pytest.mark.parametrize("order", ["ab", "ba"])
def test_the_time_of_the_edit_decides_and_not_that_of_the_export(
    write, send, home, shared_attempt, order
):
    write("b", None)
    if shared_attempt:
        send("b", "a")
    write("a", "# earlier")
    write("b", "# later")
    notes = [*send(*order).messages, *send(*order[::-1]).messages]
    assert write("a", None).workspace.text == write("b", None).workspace.text == "# later"
    assert replaced(home, "a") == ["# earlier"]
    assert any("is now your draft" in note for note in notes)
    assert "# earlier" in [copy.source.text for copy in write("b", None).workspace.copies()]


@pytest.mark.parametrize("closed", [False, True])
def test_a_starter_is_no_edit(write, send, closed):
    write("a", "# v1")
    blank = write("b", None)
    if closed:
        blank.discard(blank.workspace.text)
    assert send("b", "a").messages == ()
    send("a", "b")
    assert write("a", None).workspace.text == write("b", None).workspace.text == "# v1"


def test_an_edit_of_an_edit_wins_under_a_slow_clock(write, send, clock):
    write("a", "# v1")
    send("a", "b")
    clock.advance(hours=-5)
    write("b", "# v2")
    send("b", "a")
    assert write("a", None).workspace.text == "# v2"


def test_an_edit_in_the_learners_own_editor_counts_from_its_save(write, send, clock):
    path = write("a", None).workspace.path
    send("a", "b")
    write("b", "# typed")
    path.write_text("# saved later")
    clock.advance(minutes=5)
    os.utime(path, (clock.now.timestamp(),) * 2)
    assert "stays your draft" in send("b", "a").messages[0]
    assert write("a", None).workspace.text == "# saved later"


def test_an_end_elsewhere_names_the_draft_that_it_closes(write, send, home, open_learner):
    write("a", "# half")
    write("b", None).give_up("# other")
    assert "was ended on the other machine" in send("b", "a").messages[0]
    assert replaced(home, "a") == ["# half"]
    assert not opening.open_problems(open_learner("a"))


def test_an_export_holds_all_that_was_made(open_learner, send, give_up, subsets, home, clock):
    open_learner("a")
    folder = scaffold("Mine", "stack", "easy")
    (folder / "figure.png").write_bytes(bytes(range(256)))
    learner = open_learner("a")
    opening.start(learner, learner.catalog.find("mine")).workspace.save("# my draft")
    ended = give_up(learner, "subsets")
    ended.workspace.path.write_text("# edited after the grade")
    (scratch := ended.workspace.path.with_name("scratch.py")).write_text("# scratch")
    drill = drills.next_drill(learner, DrillKind.FIX_BUG)
    DrillDraft(drill.key, drill.source).save("# half mended")

    assert send("a", "b").missing == {}
    other = open_learner("b")
    for path in (*folder.iterdir(), scratch):
        assert (home / "b" / path.relative_to(home / "a")).read_bytes() == path.read_bytes()
    assert opening.start(other, other.catalog.find("mine")).workspace.text == "# my draft"
    assert DrillDraft(drill.key, drill.source).text == "# half mended"
    assert review.history(other, subsets)[0].copies[0].text == "# edited after the grade"


def test_the_draft_of_a_broken_own_problem_is_exported(open_learner, send):
    open_learner("a")
    folder = scaffold("Mine", "stack", "easy")
    learner = open_learner("a")
    opening.start(learner, learner.catalog.find("mine")).workspace.save("# my draft")
    (folder / "problem.toml").write_text("title =")
    assert "# my draft" in send.export("a").read_text()


def test_own_problems_follow_the_latest_edit_and_a_rename(open_learner, send, home):
    open_learner("a")
    folder = scaffold("Mine", "stack", "easy")
    send("a", "b")
    (folder / "statement.md").write_text("Second wording.")
    assert "Yours of" in send("a", "b").messages[0]
    assert (home / "b/problems/mine/statement.md").read_text() == "Second wording."
    assert replaced(home, "b")[0].startswith("Replace this")
    folder.rename(folder.with_name("renamed"))
    send("a", "b")
    assert [path.name for path in (home / "b/problems").iterdir()] == ["renamed"]
    assert open_learner("b").warnings == ()


def test_an_import_brings_back_a_lost_own_problem(open_learner, send):
    open_learner("a")
    folder = scaffold("Mine", "stack", "easy")
    path = send.export("a")
    shutil.rmtree(folder)
    import_file(open_learner("a"), path)
    assert open_learner("a").catalog.get("mine")


def test_a_file_past_the_limit_is_named_as_left_out(learner, tmp_path):
    large = scaffold("Mine", "stack", "easy") / "film.mp4"
    large.write_bytes(bytes(MAX_FILE_BYTES + 1))
    assert export_file(learner, tmp_path / "log") == (4, [large])


@pytest.mark.parametrize("path", ["../x", "problems/../../x", "/tmp/x", "trainer.db", "work/.a/b"])
def test_an_import_writes_only_inside_the_data_folder(open_learner, send, path):
    open_learner("a")
    scaffold("Mine", "stack", "easy")
    log = send.export("a")
    log.write_text(log.read_text().replace("problems/mine/cases.py", path))
    with pytest.raises(InputError, match="path"):
        import_file(open_learner("b"), log)


def test_an_export_never_replaces_more_with_less(open_learner, give_up, send, tmp_path):
    give_up(open_learner("a"), "subsets")
    log, empty = send.export("a"), open_learner("b")
    (tmp_path / "other.json").write_text('{"id": "something else"}')
    for path, cause in ((log, "2 events that"), (tmp_path / "other.json", "not an export")):
        before = path.read_bytes()
        with pytest.raises(InputError, match=cause):
            export_file(empty, path)
        assert path.read_bytes() == before
    import_file(empty, log)
    assert export_file(empty, log)[0] == 2
    assert export_file(open_learner("c"), log, force=True)[0] == 0


def test_a_file_that_an_editor_still_has_open_goes_on_counting(write, send, clock):
    path = write("a", "# mine").workspace.path
    write("b", "# later")
    send("b", "a")
    assert path.read_text() == "# later"
    path.write_text("# later, and more")
    os.utime(path, (clock.now.timestamp() + 1,) * 2)
    resumed = write("a", None).workspace
    assert (resumed.text, resumed.path) == ("# later, and more", path)


def test_a_draft_in_a_language_that_the_other_never_touched_stays(write, send, monkeypatch):
    monkeypatch.setattr(languages, "unavailable", lambda problem, name: None)
    mine = write("a", None).workspace
    mine.switch_language("cpp", mine.text)
    mine.save("// mine")
    write("b", "# later")
    send("b", "a")
    send("a", "b")
    for machine in "ab":
        resumed = write(machine, None).workspace
        assert (resumed.text, resumed.switch_language("cpp", "# later")) == ("# later", "// mine")


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_an_edit_from_the_future_does_not_win(write, send, clock, order):
    write("a", None)
    send("a", "b")
    clock.advance(days=1500)
    write("a", "# under a wrong clock")
    send.export("a")
    clock.advance(days=-1499)
    write("b", "# later")
    send(*order)
    send(*order[::-1])
    assert write("a", None).workspace.text == write("b", None).workspace.text == "# later"


def test_an_own_problem_that_is_edited_after_its_deletion_stays_whole(
    open_learner, send, home, clock
):
    open_learner("a")
    folder = scaffold("Mine", "stack", "easy")
    send("a", "b")
    shutil.rmtree(folder)
    send.export("a")
    clock.advance(minutes=5)
    (path := home / "b/problems/mine/statement.md").write_text("Second wording.")
    os.utime(path, (clock.now.timestamp(),) * 2)
    send("a", "b")
    send("b", "a")
    for machine in "ab":
        assert open_learner(machine).catalog.find("mine").statement.startswith("Second wording.")


def test_a_debug_script_is_exported_only_with_inputs_of_the_learners(write, send):
    script = write("a", None).workspace.path.with_name("debug_subsets.py")
    os.utime(script, (2**31,) * 2)
    assert "INPUTS" not in send.export("a").read_text()
    script.write_text(script.read_text().replace("INPUTS = [", "INPUTS = [[[9, 8]],"))
    assert "[[9, 8]]" in send.export("a").read_text()
