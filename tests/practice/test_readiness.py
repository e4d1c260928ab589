from datetime import timedelta

import pytest

from tests.practice.conftest import submit_briefly
from trainer.catalog.reference import load_reference
from trainer.errors import InputError
from trainer.practice.attempt import opening, review
from trainer.practice.mock.debrief import finish_mock
from trainer.practice.mock.starting import start_mock
from trainer.practice.planning import browse, changes, lessons, today
from trainer.practice.planning.curve import curve
from trainer.practice.planning.progress import progress
from trainer.practice.recall import quick_recall, self_report
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings, load_settings, parse_settings
from trainer.schedule.grading import Grade
from trainer.schedule.items import ItemKind
from trainer.schedule.standing import Practice


def items(learner, kind):
    return [item for item in today.plan(learner).items if item.kind is kind]


def log(learner, name, grade=Grade.GOOD, practice=Practice.ATTEMPT):
    return self_report.record(learner, learner.catalog.find(name), practice, grade)


@pytest.mark.parametrize("target", ["all", "blind75", "neetcode150", "backtracking-notes", "own"])
def test_the_topics_add_up_to_the_list(learner, import_csv, target):
    save_settings(Settings(target=target))
    import_csv(learner, *(f"{n},2027-02-20" for n in (1, 78, 79, 22, 200, 733, 212)))
    report = progress(learner)
    assert sum(topic.seen for topic in report.topics) == report.seen
    assert sum(topic.total for topic in report.topics) == report.total
    each = [topic.readiness for topic in report.topics] or [0]
    assert min(each) <= report.readiness <= max(each)


def test_two_solved_graph_problems_do_not_make_a_topic_strong(learner):
    save_settings(Settings(target="neetcode150"))
    for name in ("200", "133"):
        log(learner, name)
    (graphs,) = [topic for topic in progress(learner).topics if topic.seen]
    assert (graphs.seen, graphs.total) == (2, 13) and graphs.readiness < 0.55


def test_an_import_without_failures_says_nothing_of_untouched_topics(learner, import_csv):
    def intervals():  # it shares no pattern with those that are imported
        return next(each.readiness for each in progress(learner).topics if each.id == "intervals")

    before = intervals()
    import_csv(learner, *(f"{p.slug},2027-02-01" for p in learner.catalog.problems[:12]))
    assert intervals() == before
    import_csv(learner, "3sum,2027-02-02,failed")
    assert intervals() > before


def test_first_sight_counts_neither_imports_nor_reviews(learner, import_csv, clock):
    import_csv(learner, "1,2027-02-01")
    for name, grade in (
        ("1", Grade.GOOD),
        ("78", Grade.AGAIN),
        ("46", Grade.HARD),
        ("20", Grade.GOOD),
    ):
        log(learner, name, grade)
    clock.advance(days=1)
    log(learner, "78")
    assert str(progress(learner).first_sight) == (
        "At first sight you solved 2 of 3 (67%), 1 without trouble"
    )


def test_the_curve_shows_what_progress_showed_on_each_day(learner, clock):
    shown = {}
    for name in ("1", "78", "1", "46", "78", "200", "1", "77", "1", "78", "1"):
        log(learner, name)
        shown[learner.today] = progress(learner).readiness
        clock.advance(days=3)
    found = curve(learner)
    assert {day: found.past[day] for day in shown} == pytest.approx(shown)
    assert found.past[learner.today] == progress(learner).readiness
    assert len(found.future) == 28 and max(found.future.values()) > found.past[learner.today] + 0.1


def test_advice_names_three_things_and_its_gain_is_what_doing_them_gives(learner, import_csv):
    import_csv(learner, *(f"{n},2027-02-20,failed" for n in (200, 15, 238)))
    before = progress(learner)
    assert len(before.advice) == 3
    (redo,) = [each for each in before.advice if each.action == "Redo 3 problems that went wrong"]
    for name in ("200", "15", "238"):
        log(learner, name)
    assert progress(learner).readiness - before.readiness == pytest.approx(redo.gain)


def test_each_remedy_has_the_effect_that_it_promises(learner):
    save_settings(
        Settings(60, target="neetcode150", interview=learner.today + timedelta(40), new=1)
    )
    outlook = today.plan(learner).outlook
    assert "will not fit: about 40 of 150" in outlook.text
    assert [remedy.change for remedy in outlook.remedies] == [
        *("no limit on new problems", "Blind 75 as your list", "Grind 75 as your list")
    ]
    save_settings(outlook.remedies[0].settings)
    remedies = today.plan(learner).outlook.remedies
    assert remedies[0].change == "90 minutes a day" and remedies[1].forecast.fits
    for remedy in remedies:
        save_settings(remedy.settings)
        assert today.plan(learner).outlook.forecast == remedy.forecast


def test_the_cap_counts_the_new_problems_that_are_done(learner):
    save_settings(parse_settings(new="2"))
    assert load_settings() == (Settings(new=2), ())
    first, _ = items(learner, ItemKind.NEW)
    log(learner, first.problem.slug)
    assert len(items(learner, ItemKind.NEW)) == 1
    with pytest.raises(InputError, match="mocks: '8' is not a whole number from 0 to 7"):
        parse_settings(mocks=8)


def test_what_is_known_leaves_the_plan_for_a_month_and_takes_no_minutes(learner):
    before = today.plan(learner)
    problem = before.items[0].problem
    assert (self_report.know(learner, problem).due - learner.today).days > 25
    after = today.plan(learner)
    assert problem not in [item.problem for item in after.items]
    assert (after.spent_minutes, len(items(learner, ItemKind.NEW))) == (0, 4)
    assert (progress(learner).seen, progress(learner).attempts) == (1, 0)
    changes.undo(learner)
    assert today.plan(learner) == before


def test_an_attempt_outweighs_saying_that_it_is_known(learner, subsets, give_up):
    self_report.know(learner, subsets)
    give_up(learner, "subsets")
    assert review.due(learner, subsets) == learner.today + timedelta(1)


def test_a_quick_recall_shows_your_last_code_and_a_miss_brings_a_review(
    learner, subsets, right, clock
):
    with pytest.raises(InputError, match="that you have met"):
        quick_recall.question(learner, subsets)
    opening.start(learner, subsets).submit(f"{right}# mine\n")
    clock.advance(days=8)
    save_settings(Settings(minutes=5, new=0))
    assert [item.problem for item in items(learner, ItemKind.RECALL)] == [subsets]
    answer = quick_recall.answer(learner, subsets)
    assert answer.code.text.endswith("# mine\n") and answer.idea and answer.approach.time
    log(learner, "subsets", Grade.AGAIN, Practice.RECALL)
    assert [(done.kind, done.minutes) for done in today.plan(learner).done] == [("recall", 2)]
    clock.advance(days=1)
    assert [item.problem for item in items(learner, ItemKind.REVIEW)] == [subsets]


def test_a_siblings_success_counts_for_both_until_it_is_undone(learner, subsets, import_csv):
    import_csv(learner, "subsets,2027-02-01", "subsets,2027-02-07", "combinations,2027-02-28")
    due = review.due(learner, subsets)
    log(learner, "permutations")
    assert due < learner.today < review.due(learner, subsets)
    assert subsets not in [row.problem for row in browse.search(browse.rows(learner), status="due")]
    changes.undo(learner)
    assert review.due(learner, subsets) == due


@pytest.fixture
def halfway(learner, import_csv):
    listed = [p for p in learner.catalog.problems if "neetcode150" in p.lists][:56]
    results = ("good", "good", "hard", "again", "good")
    days = (learner.today - timedelta(112 - 2 * n) for n in range(56))
    import_csv(
        learner, *(f"{p.slug},{d},{results[n % 5]}" for n, (p, d) in enumerate(zip(listed, days)))
    )
    save_settings(
        Settings(60, target="neetcode150", interview=learner.today + timedelta(35), mocks=0)
    )


@pytest.mark.parametrize("pace", [0.5, 1, 1.2])
@pytest.mark.parametrize("end", [0, -1])
def test_the_plan_holds_still_while_it_is_worked_through(learner, halfway, clock, pace, end):
    for day in range(4):
        left = [item for item in today.plan(learner).items if not item.drill]
        first_new = next(item.problem for item in left if item.kind is ItemKind.NEW)
        while left:
            item = left.pop(end)
            if item.kind is ItemKind.LEARN:
                lessons.finish(learner, item.problem.topic)
            else:
                practice = Practice.RECALL if item.kind is ItemKind.RECALL else Practice.ATTEMPT
                grade = Grade.GOOD if len(left) % 3 else Grade.AGAIN
                self_report.record(learner, item.problem, practice, grade, item.minutes * 60 * pace)
            now = {(i.problem, i.kind, i.reason) for i in today.plan(learner).items if not i.drill}
            promised = {(i.problem, i.kind, i.reason) for i in left if i.kind is not ItemKind.LEARN}
            if pace <= 1:
                assert promised <= now, day
            elif end == 0:  # a small overrun does not cost the day's first new problem
                assert {each for each in promised if each[0] == first_new} <= now, day
        clock.advance(days=1)


def test_skipping_an_item_leaves_the_others_as_they_are(learner, halfway):
    morning = [item for item in today.plan(learner).items if item.is_problem]
    for item in morning:
        changes.skip(learner, item)
        assert {*morning} - {item} <= {*today.plan(learner).items}
        changes.undo(learner)


def test_the_last_days_show_readiness_and_the_day_itself_is_a_warm_up(learner, halfway, clock):
    clock.advance(days=34)
    plan = today.plan(learner)
    assert plan.outlook.text.startswith("Interview tomorrow. Readiness is")
    assert not plan.outlook.remedies and not items(learner, ItemKind.NEW)
    assert ItemKind.NEW not in [each.kind for each in progress(learner).advice]
    clock.advance(days=1)
    plan = today.plan(learner)
    assert {item.kind for item in plan.items} == {ItemKind.RECALL}
    assert sum(item.minutes for item in plan.items) <= 15


def test_a_shorter_list_is_no_remedy_if_nothing_more_of_it_would_be_met(learner, halfway):
    save_settings(parse_settings(learner.settings, new=0))
    assert [r.change for r in today.plan(learner).outlook.remedies] == ["no limit on new problems"]


def test_a_solve_long_after_the_last_earns_no_long_interval(learner, import_csv):
    import_csv(learner, "subsets,1999-01-01")
    assert (log(learner, "subsets").due - learner.today).days < 35


def test_a_lesson_that_was_read_takes_its_minutes_and_one_skipped_takes_none(learner):
    (lesson,) = items(learner, ItemKind.LEARN)
    changes.skip(learner, lesson)
    assert lesson not in today.plan(learner).items and today.plan(learner).spent_minutes == 0
    changes.undo(learner)
    lessons.finish(learner, lesson.problem.topic)
    assert (items(learner, ItemKind.LEARN), today.plan(learner).spent_minutes) == ([], 3)


@pytest.mark.parametrize(
    ("days", "mocks", "expected"), [(31, None, 2), (None, None, 0), (None, 2, 4), (31, 0, 0)]
)
def test_mocks_come_so_many_a_week(learner, import_csv, clock, days, mocks, expected):
    import_csv(learner, *(f"{n},2027-02-20" for n in (1, 15, 200)))
    interview = days and learner.today + timedelta(days)
    save_settings(Settings(60, frozenset({0}), interview=interview, mocks=mocks))
    found = []
    for _ in range(14):
        found += items(learner, ItemKind.MOCK)
        clock.advance(days=1)
    assert [item.minutes for item in found] == [45] * expected


def test_a_mock_that_is_taken_or_skipped_leaves_the_plan_with_its_problems(learner, import_csv):
    import_csv(learner, *(f"{n},2027-02-20" for n in (1, 15, 200)))
    save_settings(Settings(90, mocks=7))
    changes.skip(learner, *items(learner, ItemKind.MOCK))
    assert not items(learner, ItemKind.MOCK)
    changes.undo(learner)
    assert items(learner, ItemKind.MOCK)
    mock = start_mock(learner)
    opening.start(learner, mock.problems[0])
    assert not {None, *mock.problems} & {item.problem for item in today.plan(learner).items}
    finish_mock(learner, mock)
    assert not items(learner, ItemKind.MOCK)


WITH_THE_PARENT_ALONE = """
class Solution:
    def isValidBST(self, root):
        def valid(node):
            if not node:
                return True
            if node.left and node.left.val >= node.val:
                return False
            if node.right and node.right.val <= node.val:
                return False
            return valid(node.left) and valid(node.right)

        return valid(root)
"""
BY_SORTING = """
class Solution:
    def twoSum(self, nums, target):
        nums.sort()
        left, right = 0, len(nums) - 1
        while nums[left] + nums[right] != target:
            if nums[left] + nums[right] < target:
                left += 1
            else:
                right -= 1
        return [left, right]
"""


@pytest.mark.parametrize(
    ("name", "first", "grade", "reason"),
    [
        ("subsets", "no-copy", Grade.HARD, "had a slip"),
        ("subsets", "class Solution:\n  def", Grade.HARD, "had a slip"),
        ("first-bad-version", "range-stops-shrinking", Grade.HARD, "had a slip"),
        ("contains-duplicate", "linear-lookup", Grade.AGAIN, "was too slow"),
        ("two-sum", BY_SORTING, Grade.AGAIN, "needed another idea"),
        ("98", WITH_THE_PARENT_ALONE, Grade.AGAIN, "needed another idea"),
    ],
)
def test_a_review_is_graded_by_its_first_submission(
    learner, import_csv, name, first, grade, reason
):
    import_csv(learner, f"{name},2027-02-01")
    attempt = opening.start(learner, learner.catalog.find(name))
    reference = load_reference(attempt.problem)
    mistake = next((each for each in reference.mistakes if each.pitfall == first), None)
    submit_briefly(attempt, mistake.source if mistake else first)
    attempt.submit((mistake.approach if mistake else reference.approaches[0]).source)
    past = attempt.result().attempt
    assert (past.grade, past.reason) == (grade, f"On a review, the first submission {reason}.")
