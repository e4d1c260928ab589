"""The hints that a stuck learner gets, what they cost, and writing a solution again."""

import pytest

from trainer.catalog.reference import load_reference
from trainer.diagnosis.evidence.blank import is_blank
from trainer.errors import InputError
from trainer.judge.source import Source
from trainer.practice.attempt import opening, review
from trainer.practice.recall import quick_recall
from trainer.practice.workspace.languages import starter, unavailable
from trainer.schedule.grading import Grade, Hint, Rung

WRITTEN = [Rung.TARGET, Rung.QUESTION, Rung.PATTERN, Rung.IDEA, Rung.OUTLINE]


def climb(attempt, times=9):
    taken = []
    while attempt.ladder.offers and len(taken) < times:
        taken.append(attempt.ladder.offers[0])
        attempt.take(taken[-1])
    return taken


@pytest.mark.parametrize(
    ("times", "grade"),
    [(1, Grade.EASY), (2, Grade.GOOD), (3, Grade.HARD), (4, Grade.AGAIN), (5, Grade.AGAIN)],
)
def test_each_rung_costs_what_it_said(learner, subsets, right, clock, give_up, times, grade):
    give_up(learner, "subsets")
    clock.advance(days=2)
    attempt = opening.start(learner, subsets)
    attempt.clock.resume()
    clock.work(attempt, minutes=1)
    taken = climb(attempt, times)
    assert [offer.hint for offer in taken] == WRITTEN[:times]
    assert ("free" if grade is Grade.EASY else grade.label) in taken[-1].cost
    attempt.submit(right)
    assert attempt.result().attempt.grade is grade


def test_hints_outlast_a_restart_and_a_fresh_start_but_not_a_grade(learner, subsets, right, clock):
    climb(opening.start(learner, subsets), 3)
    (resumed := opening.start(learner, subsets)).discard(resumed.workspace.text)
    afresh = opening.start(learner, subsets)
    assert [hint.hint for hint in afresh.ladder.shown] == WRITTEN[:3]
    afresh.submit(right)
    assert afresh.result().attempt.grade is Grade.HARD
    clock.advance(days=3)
    assert opening.start(learner, subsets).ladder.shown == ()


def test_after_a_failure_the_line_and_the_repair_come_first(learner, subsets, no_copy):
    attempt = opening.start(learner, subsets)
    climb(attempt, 1)
    attempt.submit(no_copy)
    assert [offer.hint for offer in attempt.ladder.offers] == [Hint.LINE, Rung.QUESTION]
    assert [offer.hint for offer in climb(attempt)] == [Hint.LINE, Hint.REPAIR, *WRITTEN[1:]]


def test_after_a_brute_force_it_starts_from_the_wasted_work(learner):
    problem = learner.catalog.find("two-sum")
    attempt, reference = opening.start(learner, problem), load_reference(problem)
    attempt.submit(next(each.source for each in reference.approaches if each.too_slow))
    assert [offer.hint for offer in climb(attempt)] == [Rung.WASTE, *WRITTEN[1:]]
    text = attempt.ladder.shown[0].text
    assert all(part in text for part in ("a scan inside a loop", reference.hints.waste, "O(n)"))


@pytest.mark.parametrize("body", ["pass", "return []", "print(nums)", "return [[", ""])
def test_code_that_is_not_begun_or_does_not_load_gets_no_checklist(learner, subsets, body):
    attempt = opening.start(learner, subsets)
    text = attempt.workspace.text.replace("pass", body) if body else ""
    assert attempt.sources_of_error(attempt.run(text)) is None
    assert attempt.submit(text).diagnosis.findings == ()
    assert attempt.ladder.offers[0].hint is Rung.TARGET


def test_code_that_is_begun_gets_one(learner, subsets):
    attempt = opening.start(learner, subsets)
    ran = attempt.run(attempt.workspace.text.replace("pass", "return [nums]"))
    assert attempt.sources_of_error(ran).findings


def test_a_starter_in_another_language_is_not_begun_either(learner, subsets):
    for language in ("java", "cpp", "javascript", "typescript", "rust", "kotlin"):
        text = starter(subsets, language)
        assert is_blank(subsets, Source(f"{text} // nums", language))
        assert not is_blank(subsets, Source("sort(nums); }".join(text.rsplit("}", 1)), language))


def test_writing_it_again_changes_no_grade_and_its_hints_are_free(learner, subsets, right, give_up):
    with pytest.raises(InputError, match="only on a day"):
        opening.write_again(learner, subsets)
    give_up(learner, "subsets")
    due, again = review.due(learner, subsets), opening.write_again(learner, subsets)
    assert again.workspace.text == again.workspace.starter
    assert all(offer.is_free for offer in climb(again))
    again.submit(right)
    assert [attempt.grade for attempt in review.history(learner, subsets)] == [None, Grade.AGAIN]
    assert review.due(learner, subsets) == due


def test_an_ungraded_attempt_left_open_is_kept_and_gives_way_to_the_review(
    learner, subsets, right, clock, give_up
):
    give_up(learner, "subsets")
    opening.write_again(learner, subsets).workspace.save("# half of it")
    clock.advance(days=1)
    attempt = opening.start(learner, subsets)
    assert attempt.workspace.text == attempt.workspace.starter
    attempt.submit(right)
    graded, left, _ = review.history(learner, subsets)
    assert (graded.grade, left.grade) == (Grade.GOOD, None)
    assert Source("# half of it") in (left.source, *left.copies)


def test_the_review_orders_the_approaches_from_the_obvious_to_the_best(learner):
    titles = {
        slug: [each.time for each in review.review(learner, learner.catalog.find(slug)).approaches]
        for slug in ("two-sum", "longest-increasing-subsequence")
    }
    assert titles["two-sum"] == ["O(n²)", "O(n log n)", "O(n)"]
    assert titles["longest-increasing-subsequence"][-1] == "O(n log n)"


@pytest.mark.parametrize(
    ("name", "outline", "reference"),
    [
        ("java", "In Java:\nclass Solution {", "public List<List<Integer>> subsets("),
        ("cpp", "In C++:\nclass Solution {", "vector<vector<int>> subsets("),
        ("typescript", "In JavaScript:\nvar subsets = ", "var subsets = function"),
    ],
)
def test_the_outline_the_review_and_a_recall_are_in_the_learners_language(
    learner, subsets, name, outline, reference
):
    if reason := unavailable(subsets, name):
        pytest.skip(reason)
    attempt = opening.start(learner, subsets, name)
    climb(attempt)
    shown = attempt.ladder.shown[-1].text
    assert outline in shown and "if (___)" in shown
    attempt.give_up(attempt.workspace.text)
    assert reference in review.review(learner, subsets).best.source
    assert reference in quick_recall.answer(learner, subsets).code.text
