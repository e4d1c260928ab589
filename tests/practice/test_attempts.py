from datetime import timedelta
from threading import Event

import pytest

from tests.practice.conftest import submit_briefly
from trainer.diagnosis.findings import Diagnosis, Finding
from trainer.errors import Cancelled, InputError
from trainer.judge.source import Source
from trainer.practice.attempt import attempt as attempt_module
from trainer.practice.attempt import hints, opening, review
from trainer.practice.attempt.recording import counted_pitfalls
from trainer.practice.log.events import AttemptOutcome, Diagnosed, FoundPitfall
from trainer.practice.planning import changes
from trainer.practice.planning.progress import failing_code, progress
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings
from trainer.practice.workspace import languages
from trainer.schedule.grading import Grade, Hint


def latest(learner, problem):
    return review.history(learner, problem)[0]


def test_an_accepted_attempt_is_graded_and_scheduled(learner, subsets, right, no_copy):
    attempt = opening.start(learner, subsets)
    attempt.submit(no_copy)
    assert not attempt.ended
    assert opening.open_problems(learner) == (subsets,)
    attempt.submit(right)
    assert attempt.ended
    past = latest(learner, subsets)
    assert (past.outcome, past.grade, past.counted) == (AttemptOutcome.SOLVED, Grade.GOOD, True)
    assert [each.source.text for each in past.submissions] == [no_copy, right]
    assert review.due(learner, subsets) > learner.today
    assert not opening.open_problems(learner)


def test_only_active_time_counts_and_it_survives_a_restart(learner, subsets, right, clock):
    attempt = opening.start(learner, subsets)
    attempt.clock.resume()
    clock.work(attempt, minutes=5)
    attempt.clock.pause()
    clock.advance(hours=1)
    attempt.workspace.save(attempt.workspace.text)
    clock.advance(hours=1)
    again = opening.start(learner, subsets)
    again.clock.resume()
    clock.work(again, minutes=2)
    again.submit(right)
    assert latest(learner, subsets).seconds == 7 * 60


@pytest.mark.parametrize(("elsewhere", "grade"), [(False, Grade.EASY), (True, Grade.GOOD)])
def test_work_that_the_clock_missed_cannot_earn_easy(
    learner, subsets, right, clock, give_up, elsewhere, grade
):
    give_up(learner, "subsets")
    clock.advance(days=1)
    path = opening.start(learner, subsets).workspace.path
    if elsewhere:
        path.write_text(right)
    attempt = opening.start(learner, subsets)
    attempt.clock.resume()
    clock.work(attempt, minutes=1)
    attempt.submit(right)
    assert latest(learner, subsets).grade is grade


def test_the_first_ended_attempt_gives_the_days_grade(learner, subsets, right, give_up, clock):
    give_up(learner, "subsets")
    due = review.due(learner, subsets)
    clock.advance(hours=9)  # past midnight, before 4 a.m.
    opening.start(learner, subsets).submit(right)
    assert [past.counted for past in review.history(learner, subsets)] == [False, True]
    assert review.due(learner, subsets) == due == learner.today + timedelta(1)


@pytest.mark.parametrize(
    ("finding", "hint", "grade"),
    [
        (Finding("no-copy", "", "", line=3, repair="-"), Hint.LINE, Grade.HARD),
        (Finding("no-copy", "", "", line=3, repair="-"), Hint.REPAIR, Grade.AGAIN),
        (Finding("slip", "", "", line=3, repair="-"), Hint.REPAIR, Grade.HARD),
        (Finding("no-copy", "", ""), Hint.REPAIR, Grade.GOOD),
    ],
)
def test_hints_feed_the_grade_also_across_a_restart(
    learner, subsets, right, finding, hint, grade, monkeypatch
):
    monkeypatch.setattr(attempt_module, "diagnose", lambda *_: Diagnosis((finding,)))
    attempt = opening.start(learner, subsets)
    attempt.submit(attempt.workspace.text)
    attempt.take_hint(hint)
    if offer := hints.best_offer(attempt.last.diagnosis, hint):
        assert offer.cost.startswith(f"Your grade will be {grade.label}")
    opening.start(learner, subsets).submit(right)
    assert latest(learner, subsets).grade is grade


@pytest.mark.parametrize(("days", "grade"), [(0, Grade.AGAIN), (1, Grade.GOOD)])
def test_seeing_the_reference_counts_on_the_same_day(learner, subsets, right, clock, days, grade):
    assert review.would_spoil(learner, subsets)
    review.review(learner, subsets)
    clock.advance(days=days)
    opening.start(learner, subsets).submit(right)
    assert latest(learner, subsets).grade is grade
    assert not review.would_spoil(learner, subsets)


def test_a_grade_can_be_overridden_and_undone(learner, subsets, give_up):
    attempt = give_up(learner, "subsets")
    review.override(learner, subsets, attempt.id, Grade.EASY)
    assert latest(learner, subsets).overridden
    assert review.due(learner, subsets) > learner.today + timedelta(7)
    review.undo_grade(learner, subsets, attempt.id)
    assert review.due(learner, subsets) is None
    assert latest(learner, subsets).source.text == "# so far"


def test_a_cancelled_or_refused_submission_records_nothing_but_keeps_the_code(learner, subsets):
    attempt, cancel = opening.start(learner, subsets), Event()
    cancel.set()
    with pytest.raises(Cancelled):
        attempt.submit("while True: pass", cancel=cancel)
    assert opening.start(learner, subsets).workspace.text == "while True: pass"
    with pytest.raises(InputError):
        attempt.submit("#" * 300000)
    assert opening.start(learner, subsets).workspace.text == "#" * 300_000
    assert not latest(learner, subsets).submissions


def test_examples_and_own_inputs_run_at_no_cost(learner, subsets, right):
    attempt = opening.start(learner, subsets)
    assert [result.passed for result in attempt.run(right).results] == [True] * len(
        subsets.examples
    )
    assert attempt.run(attempt.workspace.text, [[1, 2]]).results[0].args == [[1, 2]]
    assert not latest(learner, subsets).submissions


def test_a_pitfall_counts_once_an_attempt_and_links_to_the_code(learner, subsets, no_copy):
    attempt = opening.start(learner, subsets)
    attempt.submit(no_copy)
    attempt.submit(no_copy)
    (pitfall,) = progress(learner).pitfalls
    assert (pitfall.id, pitfall.count) == ("no-copy", 1)
    with pytest.raises(InputError, match="stays hidden"):
        failing_code(learner, pitfall.occurrences[0])
    attempt.give_up(no_copy)
    assert failing_code(learner, pitfall.occurrences[0]).text == no_copy


def test_a_checklist_entry_never_counts(learner, subsets):
    attempt = opening.start(learner, subsets)
    verdict = submit_briefly(attempt, attempt.workspace.text).verdict
    listed, likely = Finding("a", "", ""), Finding("b", "", "", evidence="seen")
    assert [f.pitfall for f in counted_pitfalls(verdict, Diagnosis((likely, listed)))] == ["b"]


def test_each_language_keeps_its_own_draft(learner, subsets, monkeypatch):
    monkeypatch.setattr(languages, "unavailable", lambda problem, name: None)
    save_settings(Settings(language="java"))
    attempt = opening.start(learner, subsets)
    assert attempt.workspace.path.suffix == ".java"
    assert "def subsets" in attempt.workspace.switch_language("python", "// java")
    assert opening.start(learner, subsets).workspace.language == "python"
    assert attempt.workspace.switch_language("java", "# python") == "// java"
    attempt.give_up("// more java")
    past = latest(learner, subsets)
    assert (past.source, past.copies) == (Source("// more java", "java"), (Source("# python"),))
    assert review.review(learner, subsets).language == "java"


def test_a_missing_compiler_is_said_when_the_attempt_opens(learner, subsets, monkeypatch):
    monkeypatch.setattr(languages, "unavailable", lambda _, name: name != "python" and "No rustc.")
    with pytest.raises(InputError, match="No rustc"):
        opening.start(learner, subsets, "rust")
    save_settings(Settings(language="rust"))
    attempt = opening.start(learner, subsets)
    assert attempt.workspace.language == "python"
    assert "No rustc" in attempt.notice


def test_closing_without_a_grade_does_not_unsee_a_repair(learner, subsets, no_copy, right):
    first = opening.start(learner, subsets)
    first.submit(no_copy)
    first.take_hint(Hint.REPAIR)
    first.discard(no_copy)
    second = opening.start(learner, subsets)
    second.submit(right)
    past = second.result().attempt
    assert (past.grade, past.reason) == (Grade.HARD, "You were shown how to repair a slip.")


def test_undoing_a_grade_does_not_unsee_the_reference(learner, subsets, right, give_up):
    give_up(learner, "subsets")
    review.review(learner, subsets)
    changes.undo(learner)
    opening.start(learner, subsets).submit(right)
    past = latest(learner, subsets)
    assert (past.grade, past.counted) == (Grade.AGAIN, True)
    assert past.reason == "You saw the solution before you passed."


def test_studying_after_a_grade_costs_nothing_on_a_later_day(
    learner, subsets, right, give_up, clock
):
    give_up(learner, "subsets")
    review.review(learner, subsets)
    attempt = opening.start(learner, subsets)
    clock.advance(days=2)
    attempt.submit(right)
    assert attempt.result().attempt.grade is Grade.GOOD


@pytest.mark.parametrize("undone", [False, True])
def test_starting_again_does_not_take_back_failures(learner, subsets, right, no_copy, undone):
    first = opening.start(learner, subsets)
    for _ in range(4):
        submit_briefly(first, no_copy)
    (first.give_up if undone else first.discard)(no_copy)
    changes.undo(learner)
    opening.start(learner, subsets).submit(right)
    past = latest(learner, subsets)
    assert (past.grade, past.reason) == (Grade.HARD, "4 submissions failed first.")
    assert progress(learner).first_sight.unaided == 0


def test_starting_again_does_not_take_back_time(learner, subsets, right, clock):
    for minutes, end in ((49, "discard"), (2, "submit")):
        attempt = opening.start(learner, subsets)
        attempt.clock.resume()
        clock.work(attempt, minutes)
        getattr(attempt, end)(right)
    assert attempt.result().attempt.grade is Grade.HARD


def test_the_reference_is_refused_during_an_attempt(learner, subsets):
    opening.start(learner, subsets)
    with pytest.raises(InputError, match="stays hidden"):
        review.review(learner, subsets)


@pytest.mark.parametrize("proven", [False, True])
def test_only_a_proven_fault_becomes_a_drill(learner, subsets, no_copy, proven):
    attempt = opening.start(learner, subsets)
    failed = attempt.submit(no_copy)
    learner.log.add("subsets", Diagnosed(failed.id, (FoundPitfall("no-copy", 7, proven),)))
    attempt.give_up(no_copy)
    assert learner.log.summaries()["subsets"].own_bugs == (failed.id,) * proven


def test_hints_come_in_order_each_with_its_cost_and_nothing_shows_before(learner, subsets, no_copy):
    attempt, at_verdict = opening.start(learner, subsets), []
    shown = attempt.submit(no_copy, at_verdict.append).shown
    assert at_verdict[0].diagnosing and at_verdict[0].shown.next_hint is None
    assert (shown.findings[0].line, shown.repair) == (None, "")
    costs = []
    while offer := attempt.last.shown.next_hint:
        assert not attempt.last.shown.repair
        costs.append((offer.name, offer.cost))
        attempt.take_hint(offer.hint)
    assert costs == [
        ("line", "Your grade will be Hard at best."),
        ("repair", "Your grade will be Hard at best."),
    ]
    assert attempt.last.shown.findings[0].line == 8
    assert "+" in attempt.last.shown.repair


@pytest.mark.parametrize(
    ("changes", "cost"),
    [
        ("-    a\n+    b\n", "Hard at best"),
        ("+    b\n", "Hard at best"),
        ("-    a\n", "Hard at best"),
        ("-    a\n+    b\n+    c\n", "Again"),
    ],
)
def test_a_pitfalls_repair_costs_again_only_if_it_is_longer_than_a_line(changes, cost):
    repair = f"--- yours\n+++ repaired\n@@ -1,2 +1,2 @@\n x\n{changes}"
    diagnosis = Diagnosis((Finding("no-copy", "", "", proven=True, line=2, repair=repair),))
    assert hints.best_offer(diagnosis, Hint.REPAIR).cost == f"Your grade will be {cost}."
