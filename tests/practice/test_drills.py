import tomllib
from dataclasses import replace
from itertools import pairwise

import pytest
from rich.markdown import Markdown

from trainer.catalog.teaching import topics
from trainer.paths import CONTENT
from trainer.practice.attempt import opening, review
from trainer.practice.drills import drills
from trainer.practice.drills.content import drills_for
from trainer.practice.drills.drill_queue import DrillKey
from trainer.practice.log.events import Diagnosed, DrillKind, FoundPitfall
from trainer.practice.planning import changes, today
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings
from trainer.schedule.grading import Grade


@pytest.fixture
def practised(learner, import_csv):
    import_csv(learner, "subsets,2027-02-27,easy")
    return learner


def test_there_are_no_drills_on_problems_unseen_or_due(learner, import_csv):
    assert drills.next_drill(learner) is None
    import_csv(learner, "subsets,2027-01-01")
    assert drills.next_drill(learner, DrillKind.FIX_BUG) is None


def test_every_drill_comes_once_on_a_card_of_its_own(practised, subsets, clock):
    due, seen = review.due(practised, subsets), []
    while drill := drills.next_drill(practised):
        assert drill.key not in seen
        assert drill.question and drill.answer
        seen.append(drill.key)
        grade = Grade.AGAIN if len(seen) == 3 else Grade.EASY
        assert drills.rate(practised, drill, grade, 30).due > practised.today
    assert {key.kind for key in seen} == set(DrillKind)
    assert review.due(practised, subsets) == due
    clock.advance(days=1)
    assert drills.next_drill(practised).key == seen[2]


def test_a_fix_is_judged_for_real(practised, right):
    drill = drills.next_drill(practised, DrillKind.FIX_BUG)
    fix = drills.BugFix(practised, drill)
    verdict, result = fix.submit(drill.source.text, 30)
    assert (verdict.accepted, result) == (False, None)
    assert fix.submit(right, 60)[1].grade is Grade.GOOD


def test_three_failed_fixes_make_the_drill_hard(practised, right):
    drill = drills.next_drill(practised, DrillKind.FIX_BUG)
    fix = drills.BugFix(practised, drill)
    for _ in range(3):
        fix.submit(drill.source.text, 30)
    assert fix.submit(right, 60)[1].grade is Grade.HARD


def test_the_learners_own_failure_becomes_a_drill(practised, subsets, no_copy, right):
    attempt = opening.start(practised, subsets)
    failed = attempt.submit(f"# mine\n{no_copy}")
    practised.log.add("subsets", Diagnosed(failed.id, (FoundPitfall("no-copy", 8, True),)))
    attempt.submit(right)
    assert drills.next_drill(practised, DrillKind.FIX_BUG).source == failed.source


@pytest.mark.parametrize("mended", [True, False])
def test_the_answer_to_an_own_bug_shows_its_line_and_right_code(
    practised, subsets, no_copy, right, mended
):
    attempt = opening.start(practised, subsets)
    failed = attempt.submit(no_copy)
    attempt.submit(f"# ``` mine\n{right}") if mended else attempt.give_up(no_copy)
    answer = drills.next_drill(practised, DrillKind.FIX_BUG).answer
    line = no_copy.splitlines()[failed.diagnosis.findings[0].line - 1].strip()
    blocks = [token.content for token in Markdown(answer).parsed if token.type == "fence"]
    assert blocks == [f"{line}\n", f"# ``` mine\n{right}" if mended else right]


def drilled(learner, times):
    keys = []
    while len(keys) < times and (drill := drills.next_drill(learner)):
        drills.rate(learner, drill, Grade.GOOD, 30)
        keys.append(drill.key)
    return keys


def test_the_problem_just_practised_gives_one_drill_unless_a_kind_is_asked_for(learner, give_up):
    give_up(learner, "subsets")
    assert len(drilled(learner, 3)) == 1
    assert drills.next_drill(learner, DrillKind.FIX_BUG).problem.slug == "subsets"


def test_drills_take_the_problems_in_turn_and_the_one_just_solved_last(
    learner, import_csv, subsets, no_copy, right
):
    import_csv(learner, "two-sum,2027-02-27,easy", "min-stack,2027-02-27,easy")
    attempt = opening.start(learner, subsets)
    attempt.submit(no_copy)
    attempt.submit(right)
    subjects = [key.subject for key in drilled(learner, 6)]
    assert set(subjects) == {"two-sum", "min-stack"}
    assert all(first != second for first, second in pairwise(subjects))


def test_a_trick_waits_for_a_problem_in_which_it_comes_up(practised, import_csv):
    def tricks():
        return {key.item for key in drilled(practised, 99) if key.kind is DrillKind.TRICK}

    assert tricks() == {"snapshot", "integer-as-set"}
    import_csv(practised, "n-queens,2027-02-27,easy")
    assert tricks() == {"diagonal-intercept"}


def test_every_trick_comes_up_in_a_problem_of_its_topic(catalog):
    listed = tomllib.loads((CONTENT / "reference" / "tricks.toml").read_text())
    for topic in topics().values():
        assert listed[topic.id].keys() == {card.id for card in topic.tricks}
        for slugs in listed[topic.id].values():
            assert {catalog.get(slug).topic for slug in slugs} == {topic.id}


def test_exactly_one_offered_pattern_is_right(practised):
    drill = drills.next_drill(practised, DrillKind.PATTERN)
    grades = [drills.choose(practised, drill, choice.id, 9).grade for choice in drill.choices]
    assert sorted(grades) == [Grade.AGAIN] * 3 + [Grade.GOOD]


def test_a_planned_drill_opens_can_be_skipped_and_does_not_multiply(practised):
    def planned():
        return [item for item in today.plan(practised).items if item.drill]

    save_settings(Settings(minutes=19))  # one easy problem, and room for two drills
    skipped = planned()[0]
    assert len(skipped.reason) <= 28  # as the plan's own, or every title is cut at 80 columns
    changes.skip(practised, skipped)
    assert skipped not in planned()
    for _ in range(2):
        drills.rate(practised, drills.open_drill(practised, planned()[0].drill), Grade.GOOD, 30)
    assert not planned()


def test_the_plan_does_not_follow_a_drill_with_another_on_its_problem(practised, import_csv):
    import_csv(practised, "min-stack,2027-02-27,easy")
    save_settings(Settings(minutes=19))
    first = drills.next_drill(practised)
    drills.rate(practised, first, Grade.GOOD, 30)
    (planned,) = [item for item in today.plan(practised).items if item.drill]
    assert planned.problem != first.problem


def test_a_card_whose_item_left_the_content_does_not_stay_due(practised, clock):
    drill = drills.next_drill(practised, DrillKind.FOLLOW_UP)
    drills.rate(practised, replace(drill, key=replace(drill.key, item="gone")), Grade.AGAIN, 9)
    clock.advance(days=1)
    drills.rate(practised, drills.next_drill(practised), Grade.GOOD, 9)
    assert drills.next_drill(practised).key.item != "gone"


def test_the_answer_to_a_bug_shows_where_a_line_moves(learner):
    problem = learner.catalog.find("contains-duplicate")
    key = DrillKey(DrillKind.FIX_BUG, problem.slug, problem)
    answers = [drill.answer for drill in drills_for(learner, key)]
    moved = "-     seen.add(value)\n      if value in seen:\n          return True\n+     seen.add("
    assert any(moved in answer for answer in answers)
