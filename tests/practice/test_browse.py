import pytest

from trainer.practice.attempt import opening
from trainer.practice.mock.starting import start_mock
from trainer.practice.planning import browse
from trainer.practice.planning.progress import progress
from trainer.schedule.grading import Grade


def listed(learner, text="", **filters):
    sections = browse.sections(browse.search(browse.rows(learner), text, **filters))
    return [row.problem for _, rows in sections for row in rows]


def test_each_problem_comes_first_for_its_number_its_title_and_its_url(learner):
    opening.start(learner, learner.catalog.find("981"))  # what is open otherwise leads
    rows = browse.rows(learner)
    for problem in learner.catalog.problems:
        url = f"https://leetcode.com/problems/{problem.slug}/description/"
        for text in (str(problem.number), f" {problem.title.upper()} ", url):
            (_, section), *_ = browse.sections(browse.search(rows, text))
            assert section[0].problem == problem


def test_near_matches_follow_the_exact_one_and_filters_still_hold(learner):
    assert [problem.number for problem in listed(learner, "98")][:2] == [98, 981]
    assert [problem.number for problem in listed(learner, "98", difficulty="hard")] == [980]


@pytest.mark.parametrize(
    "telling", [{"topic": "backtracking"}, {"list_id": "backtracking-notes"}, {"pattern": None}]
)
def test_a_filter_does_not_give_away_an_open_problem(learner, subsets, telling):
    telling = {name: value or subsets.patterns[0] for name, value in telling.items()}
    assert subsets in listed(learner, **telling)
    opening.start(learner, subsets)
    assert subsets not in listed(learner, **telling) + listed(learner, "78", **telling)
    assert subsets in listed(learner, difficulty="medium", list_id="neetcode150")


def test_a_filter_does_not_give_away_the_problems_of_a_mock(learner):
    for problem in start_mock(learner).problems:
        assert problem not in listed(learner, pattern=problem.patterns[0])
        assert problem in listed(learner)


def test_a_problem_that_was_given_up_does_not_count_as_recalled(learner, give_up, clock):
    for name in ("subsets", "permutations", "combinations"):
        give_up(learner, name)
    for recall in (None, 0):
        row = browse.search(browse.rows(learner), "subsets")[0]
        assert (row.grade, row.recall) == (Grade.AGAIN, recall)
        (topic,) = [topic for topic in progress(learner).topics if topic.seen]
        assert (topic.id, topic.seen) == ("backtracking", 3)
        assert topic.readiness < 0.15
        clock.advance(days=1)


def test_recall_shows_from_the_day_after_a_pass(learner, subsets, right, give_up, clock):
    opening.start(learner, subsets).submit(right)
    give_up(learner, "subsets")  # the day's second attempt gives no grade
    assert browse.search(browse.rows(learner), "subsets")[0].recall is None
    clock.advance(days=1)
    assert 0.8 < browse.search(browse.rows(learner), "subsets")[0].recall < 1
