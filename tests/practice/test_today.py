import json
import sqlite3
from contextlib import closing
from datetime import timedelta
from random import Random

import pytest
from click.testing import CliRunner

from trainer.catalog.reference import load_reference
from trainer.catalog.teaching import patterns, pitfalls
from trainer.cli.commands import today as today_command
from trainer.practice.attempt import opening, review
from trainer.practice.attempt.fitting import fit_if_due
from trainer.practice.planning import browse, changes, today
from trainer.practice.planning.progress import progress
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings
from trainer.schedule.items import ItemKind
from trainer.schedule.pace import USUAL_MINUTES


def problems(learner):
    return [item.problem for item in today.plan(learner).items if item.is_problem]


def test_a_new_learner_starts_at_the_beginning(learner):
    plan = today.plan(learner)
    assert plan.items[0].problem == learner.catalog.problems[0]
    assert [item.kind for item in plan.items] == [ItemKind.LEARN, *[ItemKind.NEW] * 3]
    assert {item.problem.difficulty for item in plan.items} == {"easy"}
    assert 30 <= sum(item.minutes for item in plan.items) <= 45


def test_what_is_done_leaves_the_plan_and_uses_its_minutes(learner, give_up):
    first = problems(learner)[0]
    give_up(learner, first.slug)
    plan = today.plan(learner)
    assert [done.problem for done in plan.done] == [first]
    assert first not in problems(learner)
    assert plan.spent_minutes + sum(item.minutes for item in plan.items) <= 45


def test_an_open_attempt_comes_first(learner, subsets):
    opening.start(learner, subsets)
    first = today.plan(learner).items[0]
    assert (first.problem, first.kind) == (subsets, ItemKind.OPEN)


@pytest.mark.parametrize("past", [(), ("subsets,2027-02-01",)])
def test_the_command_calls_an_open_attempt_open(learner, subsets, import_csv, monkeypatch, past):
    import_csv(learner, "two-sum,2027-02-01", *past)
    opening.start(learner, subsets)
    monkeypatch.setattr(today_command, "open_learner", lambda: learner)
    first = json.loads(CliRunner().invoke(today_command.command, ["--json"]).output)["items"][0]
    assert (first["problem"], first["kind"]) == ("subsets", "open")
    text = CliRunner().invoke(today_command.command).output
    assert text.splitlines()[1].split()[:5] == [
        "open",
        f"~{first['minutes']}",
        "min",
        "78.",
        "Subsets",
    ]
    assert "an interview allows 15, 25 or 40" in text


@pytest.mark.parametrize(
    ("put_off", "back_after"),
    [
        (changes.skip, 1),
        (lambda learner, item: changes.postpone(learner, item.problem, 3), 3),
        (lambda learner, item: changes.suspend(learner, item.problem), None),
    ],
)
def test_what_is_put_off_comes_back_when_it_should(learner, clock, import_csv, put_off, back_after):
    import_csv(learner, "subsets,2027-02-28,failed")
    item = today.plan(learner).items[0]
    put_off(learner, item)
    for day in range(5):
        assert (item.problem in problems(learner)) == (back_after is not None and day >= back_after)
        clock.advance(days=1)


def test_undo_takes_back_each_step_in_turn(learner, give_up):
    steps = [
        lambda: changes.skip(learner, today.plan(learner).items[0]),
        lambda: changes.suspend(learner, problems(learner)[0]),
        lambda: today.one_more(learner),
        lambda: give_up(learner, problems(learner)[0].slug),
    ]
    plans = []
    for step in steps:
        plans.append(today.plan(learner))
        step()
        assert today.plan(learner) != plans[-1]
    for plan in reversed(plans):
        assert changes.undo(learner)
        assert today.plan(learner) == plan
    assert changes.undo(learner) is None


def test_one_more_is_added_on_top_of_the_plan(learner):
    before = problems(learner)
    extra = [today.one_more(learner).problem for _ in range(2)]
    assert set(problems(learner)) == {*before, *extra}
    assert len({*before, *extra}) == len(before) + 2


def test_the_target_list_and_the_interview_shape_the_plan(learner):
    save_settings(Settings(target="backtracking-notes", interview=learner.today + timedelta(5)))
    plan = today.plan(learner)
    assert plan.items
    assert all("backtracking-notes" in item.problem.lists for item in plan.items)
    assert " of 23 will be met" in plan.outlook.text


def test_a_slow_learner_is_given_longer(learner, import_csv):
    import_csv(learner, *(f"{n},2027-02-28,solved,50" for n in (78, 46, 39, 77)))
    (item,) = [item for item in today.plan(learner).items if item.kind is ItemKind.NEW]
    assert item.minutes > 1.6 * USUAL_MINUTES[item.problem.difficulty]


def test_a_recurring_pitfall_brings_in_another_problem_without_naming_it(
    learner, subsets, no_copy, clock
):
    for _ in range(2):
        attempt = opening.start(learner, subsets)
        attempt.submit(no_copy)
        attempt.give_up(no_copy)
        clock.advance(days=1)
    items = [item for item in today.plan(learner).items if not item.drill]
    assert [i for i in items if i.problem != subsets and "no-copy" in i.problem.pitfalls]
    secrets = [each.title.lower() for each in (*patterns().values(), *pitfalls().values())]
    assert not [secret for secret in secrets for item in items if secret in item.reason.lower()]


def test_untouched_topics_come_first_and_then_the_weakest(learner, import_csv):
    import_csv(
        learner,
        *(f"{n},2027-02-27,failed" for n in (78, 46, 39)),
        *(f"{n},2027-02-28,solved,10" for n in (1, 217, 242)),
    )
    report = progress(learner)
    assert [topic.id for topic in report.topics[:2]] == ["graphs", "trees"]
    assert [topic.id for topic in report.topics[-2:]] == ["backtracking", "arrays-hashing"]
    assert (report.attempts, report.streak, report.weeks[0].minutes) == (6, 2, 10)
    assert today.weakest_topic_problem(learner).topic == "two-pointers"  # graphs must wait


def test_the_list_the_load_and_the_plan_agree_on_what_is_due(learner, subsets, import_csv):
    import_csv(learner, "subsets,2027-02-01", "permutations,2027-02-28")
    (item,) = [item for item in today.plan(learner).items if item.problem == subsets]
    assert [row.problem for row in browse.search(browse.rows(learner), status="due")] == [subsets]
    assert (item.problem, item.minutes) == (subsets, progress(learner).load[learner.today])


def test_browsing_filters_and_conceals_a_problem_while_it_is_open(learner, subsets, give_up):
    def found():
        rows = browse.rows(learner)
        return browse.search(rows, "SUBSETS 78", topic="backtracking", difficulty="medium")

    opening.start(learner, subsets)
    assert not found()
    give_up(learner, "subsets")
    assert [(row.concealed, row.attempts) for row in found()] == [(False, 1)]


@pytest.mark.parametrize("harm", ["DELETE FROM summaries", "UPDATE summaries SET body = '['"])
def test_summaries_are_only_a_cache(learner, open_learner, import_csv, harm):
    import_csv(learner, "subsets,2027-02-01", "permutations,2027-02-28")
    before = browse.rows(learner)
    with closing(sqlite3.connect(learner.log.database.path)) as connection, connection:
        connection.execute(harm)
    assert browse.rows(open_learner()) == before


def test_planning_writes_nothing_so_it_works_on_a_full_disk(learner, give_up, monkeypatch):
    give_up(learner, "subsets")
    monkeypatch.setattr(learner.log.database, "write", None)
    assert today.plan(learner).done


def test_planning_reads_no_reference(learner, import_csv, monkeypatch):
    save_settings(Settings(minutes=19, new=0))  # room for drills
    import_csv(learner, "subsets,2027-02-25,easy", "permutations,2027-02-25,easy")
    monkeypatch.setattr(load_reference, "__code__", (lambda problem: 1 / 0).__code__)
    assert ItemKind.DRILL in {item.kind for item in today.plan(learner).items}


def test_a_better_fit_is_kept_and_changes_the_schedule_once(learner, import_csv):
    pytest.importorskip("fsrs_rs_python")
    rng, rows, chosen = Random(0), [], learner.catalog.problems[:20]
    for problem in chosen:
        day = learner.today - timedelta(600)
        for _ in range(25):
            day += timedelta(gap := rng.randint(1, 20))
            rows.append(f"{problem.slug},{day},{'good' if rng.random() < 0.998**gap else 'again'}")
    import_csv(learner, *rows)
    before = [row.recall for row in browse.rows(learner)[:20]]
    assert "fitted" in fit_if_due(learner)
    assert sum(row.recall for row in browse.rows(learner)[:20]) > sum(before)
    assert all(review.due(learner, problem) for problem in chosen)
    assert fit_if_due(learner) is None
