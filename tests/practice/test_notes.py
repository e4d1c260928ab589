import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from trainer.errors import InputError
from trainer.practice import notes
from trainer.practice.attempt import opening, review
from trainer.practice.attempt.concealment import visible_note
from trainer.practice.links import track
from trainer.practice.mock.starting import start_mock
from trainer.practice.planning import browse


def found(learner, text):
    return [row.problem.slug for row in browse.search(browse.rows(learner), text)]


def test_a_note_is_added_to_rewritten_and_cleared(learner, subsets):
    notes.add(learner, subsets, "copy [/] the path\r\n")
    notes.add(learner, subsets, "  dp[i] 日本")
    assert visible_note(learner, subsets) == "copy [/] the path\n  dp[i] 日本"
    notes.rewrite(learner, subsets, "afresh")
    assert learner.log.summaries()["subsets"].note == "afresh"
    notes.rewrite(learner, subsets, "")
    assert visible_note(learner, subsets) == ""


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(st.lists(st.text("ab\n", max_size=7), max_size=5))
def test_the_note_is_always_what_the_editor_last_held(learner, subsets, texts):
    draft = notes.edit(learner, subsets)
    for text in texts:
        draft.save(text)
        assert visible_note(learner, subsets) == text.strip("\n")


def test_a_note_past_the_limit_is_refused_whole(learner, subsets):
    notes.add(learner, subsets, "x" * notes.MAX_NOTE_CHARS)
    with pytest.raises(InputError, match="at most 10,000 characters"):
        notes.add(learner, subsets, "more")
    assert visible_note(learner, subsets) == "x" * notes.MAX_NOTE_CHARS


def test_it_is_hidden_during_an_attempt_and_shows_after(learner, subsets, right):
    notes.add(learner, subsets, "Zebra crossing")
    assert found(learner, "zebra subsets") == ["subsets"]
    attempt = opening.start(learner, subsets)
    notes.add(learner, subsets, "and more")
    assert (found(learner, "zebra"), attempt.result().note) == ([], "")
    with pytest.raises(InputError, match="Your note stays hidden"):
        notes.edit(learner, subsets)
    attempt.submit(right)
    assert attempt.result().note == "Zebra crossing\nand more"
    assert review.review(learner, subsets).note == "Zebra crossing\nand more"


def test_it_is_hidden_until_a_mock_is_over(learner):
    problem = start_mock(learner, 45).problems[0]
    notes.add(learner, problem, "zebra")
    attempt = opening.start(learner, problem)
    attempt.give_up("# no idea")
    assert (found(learner, "zebra"), attempt.result().note) == ([], "")


def test_what_is_added_elsewhere_survives_an_open_editor(learner, open_learner, subsets):
    notes.add(learner, subsets, "first")
    draft = notes.edit(learner, subsets)
    notes.add(open_learner(), subsets, "from a shell")
    draft.save("rewritten")
    assert visible_note(learner, subsets) == "from a shell\nrewritten"


@pytest.mark.parametrize("name", ["subsets", "https://leetcode.com/problems/design-skiplist/"])
def test_two_machines_add_to_one_note(open_learner, send, clock, name):
    def write(machine, line):
        clock.advance(minutes=1)
        learner = open_learner(machine)
        draft = notes.edit(learner, track(learner, name))
        for typed in (line[:2], line):
            draft.save("\n".join([*draft.text.split("\n")[:1], typed]) if machine != "c" else typed)

    write("c", "shared")
    send("c", "a")
    send("c", "b")
    write("a", "from a")
    write("b", "from b")
    send("a", "b")
    send("b", "a")
    for machine in "ab":
        learner = open_learner(machine)
        assert visible_note(learner, track(learner, name)) == "shared\nfrom a\nfrom b"
