import signal
import subprocess
import sys
from threading import Event

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from trainer.errors import TrainerError
from trainer.judge.source import Source
from trainer.practice.attempt import opening, review
from trainer.practice.workspace import languages, working_file
from trainer.practice.workspace.workspace import SaveResult


def kept(attempt):
    return [copy.source.text for copy in attempt.workspace.copies()]


def test_a_draft_survives_kill_9(learner, subsets):
    script = (
        "import os\nfrom trainer.practice import learner\n"
        "from trainer.practice.attempt import opening\n"
        "me = learner.Learner.open()\n"
        "opening.start(me, me.catalog.find('subsets')).workspace.save('# typed')\n"
        "os.kill(os.getpid(), 9)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    attempt = opening.start(learner, subsets)
    assert (attempt.resumed, attempt.workspace.text) == (True, "# typed")


def test_a_review_starts_blank_and_overwrites_no_earlier_code(learner, subsets, give_up, clock):
    first = give_up(learner, "subsets", "# first")
    clock.advance(days=1)
    second = opening.start(learner, subsets)
    assert second.workspace.text == second.workspace.path.read_text() == second.workspace.starter
    assert first.workspace.path.read_text() == "# first"


def test_a_deleted_working_file_comes_back(learner, subsets):
    attempt = opening.start(learner, subsets)
    attempt.workspace.save("# typed")
    attempt.workspace.path.unlink()
    assert opening.start(learner, subsets).workspace.path.read_text() == "# typed"


def test_a_save_in_another_editor_is_taken_in_without_rewriting_the_file(learner, subsets):
    attempt = opening.start(learner, subsets)
    attempt.workspace.path.write_bytes(b"\xef\xbb\xbf# theirs\r\n")
    assert attempt.workspace.save(attempt.workspace.text) == SaveResult("# theirs\n")
    assert attempt.workspace.path.read_bytes() == b"\xef\xbb\xbf# theirs\r\n"
    assert not kept(attempt)


def test_a_change_on_both_sides_loses_neither(learner, subsets):
    attempt = opening.start(learner, subsets)
    attempt.workspace.path.write_text("# theirs")
    synced = attempt.workspace.save("# mine")
    assert synced.notice
    assert (synced.text, attempt.workspace.path.read_text()) == ("# mine", "# mine")
    attempt.workspace.path.write_text("# from a stale buffer")
    assert attempt.workspace.save("# mine").text == "# from a stale buffer"
    assert kept(attempt) == ["# mine", "# theirs"]


def test_a_working_file_that_cannot_be_read_is_not_written_over(learner, subsets):
    attempt = opening.start(learner, subsets)
    attempt.workspace.path.write_bytes(b"# caf\xe9")
    assert "UTF-8" in attempt.workspace.save("# mine").notice
    assert attempt.workspace.path.read_bytes() == b"# caf\xe9"
    assert opening.start(learner, subsets).workspace.text == "# mine"


def test_a_working_file_that_cannot_be_written_does_not_undo_the_typing(
    learner, subsets, monkeypatch
):
    def full(path, data):
        raise OSError(28, "No space left on device")

    attempt = opening.start(learner, subsets)
    attempt.workspace.save("# one")
    with monkeypatch.context() as patch:
        patch.setattr(working_file, "write_atomically", full)
        with pytest.raises(TrainerError, match="No space"):
            attempt.workspace.save("# two")
    assert (
        opening.start(learner, subsets).workspace.text
        == attempt.workspace.path.read_text()
        == "# two"
    )


def test_typing_on_after_another_instance_ended_the_attempt_is_kept(open_learner, subsets, give_up):
    learner = open_learner()
    attempt = opening.start(learner, subsets)
    give_up(open_learner(), "subsets")
    assert "ended elsewhere" in attempt.workspace.save("# still typing").notice
    assert attempt.ended
    (past,) = review.history(learner, subsets)
    assert [copy.text for copy in past.copies] == ["# still typing"]


def test_going_back_to_the_starter_keeps_the_code(learner, subsets):
    attempt = opening.start(learner, subsets)
    assert attempt.workspace.reset("# mine") == attempt.workspace.starter
    assert kept(attempt) == ["# mine"]


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(0, 2), st.booleans()), max_size=10))
def test_no_line_typed_in_two_instances_or_an_editor_is_lost(learner, subsets, steps):
    instances = [opening.start(learner, subsets) for _ in range(2)]
    buffers, lines = [instances[0].workspace.text] * 3, []
    for who, types in steps:
        if types:
            lines.append(f"# line {len(lines)}\n")
            buffers[who] += lines[-1]
        if who < 2:
            buffers[who] = instances[who].workspace.save(buffers[who]).text
        elif types:
            instances[0].workspace.path.write_text(buffers[who])
    instances[0].discard(buffers[0])
    past = review.history(learner, subsets)[0]
    everything = "".join(source.text for source in (past.source, *past.copies))
    assert [line for line in lines if line not in everything] == []


def test_a_save_by_renaming_is_noticed(learner, subsets):
    attempt = opening.start(learner, subsets)
    changes = attempt.workspace.changes(Event())
    next(changes)
    for text in ("# one", "# two"):
        attempt.workspace.path.with_name("swap").write_text(text)
        attempt.workspace.path.with_name("swap").replace(attempt.workspace.path)
        next(changes)
        assert attempt.workspace.save(attempt.workspace.text).text == text
    changes.close()


def test_a_change_that_the_editor_never_showed_is_kept(learner, subsets):
    attempt = opening.start(learner, subsets)
    attempt.workspace.path.write_text("# theirs")
    attempt.workspace.save(
        attempt.workspace.starter
    )  # its answer comes too late: typing has gone on
    attempt.workspace.save("# mine")
    assert kept(attempt) == ["# theirs"]


def test_an_idle_instance_leaves_the_language_that_another_chose(learner, subsets, monkeypatch):
    monkeypatch.setattr(languages, "unavailable", lambda problem, name: None)
    idle = opening.start(learner, subsets)
    opening.start(learner, subsets, "cpp")
    idle.workspace.save(idle.workspace.text)
    assert opening.resume_or_retry(learner, subsets).workspace.language == "cpp"


def test_a_version_is_restored_in_its_own_language(learner, subsets, monkeypatch):
    monkeypatch.setattr(languages, "unavailable", lambda problem, name: None)
    attempt = opening.start(learner, subsets)
    assert attempt.workspace.reset("# python", Source("// older", "cpp")) == "// older"
    assert attempt.workspace.path.suffix == ".cpp"
    assert attempt.workspace.switch_language("python", "// older") == "# python"
