"""What the hunt, a worse class and a repair from a reference do to an attempt."""

import pytest

from trainer.practice.attempt import opening
from trainer.practice.attempt.saved_cases import saved_cases
from trainer.schedule.grading import Grade, Hint

MARKS_NODES = """
def hasCycle(head):
    while head and head.val != 60_221:
        head.val, head = 60_221, head.next
    return bool(head)
"""
SORTS = "def isAnagram(s, t):\n    return sorted(s) == sorted(t)\n"
RESCANS = """
def rob(nums):
    best = []
    for house, money in enumerate(nums):
        earlier = 0
        for other in range(house - 1):
            earlier = max(earlier, best[other])
        best.append(money + earlier)
    return max(best)
"""
NO_NEGATIVE_POWERS = """
def myPow(base, times):
    product = 1
    while times > 0:
        if times % 2:
            product *= base
        base *= base
        times //= 2
    return product
"""


def start(learner, slug):
    return opening.start(learner, learner.catalog.find(slug))


def test_an_input_of_the_hunt_is_saved_once(learner):
    attempt = start(learner, "linked-list-cycle")
    for _ in range(2):
        submission = attempt.submit(MARKS_NODES)
    assert saved_cases(learner, attempt.problem) == ["head = [60221], pos = -1"]
    assert "saved case 1" in submission.shown.summary


@pytest.mark.parametrize(
    ("slug", "text", "first", "on_review"),
    [
        ("house-robber", RESCANS, Grade.HARD, Grade.AGAIN),
        ("valid-anagram", SORTS, Grade.GOOD, Grade.GOOD),
    ],
)
def test_a_worse_class_is_told_and_costs_only_if_no_accepted_approach_has_it(
    learner, clock, slug, text, first, on_review
):
    for grade in (first, on_review):
        attempt = start(learner, slug)
        assert attempt.submit(text).shown.slowness.heading == "It passes, but it can be faster"
        assert attempt.result().attempt.grade is grade
        clock.advance(days=9)


def test_lines_from_a_reference_cost_what_the_solution_would(learner):
    attempt = start(learner, "powx-n")
    attempt.submit(NO_NEGATIVE_POWERS)
    attempt.take_hint(Hint.LINE)
    assert attempt.last.shown.next_hint.cost == "Your grade will be Again."
    attempt.take_hint(Hint.REPAIR)
    attempt.submit(attempt.last.diagnosis.findings[0].repaired_source)
    assert attempt.result().attempt.grade is Grade.AGAIN
