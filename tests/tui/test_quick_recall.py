from datetime import timedelta

import pytest

from trainer.catalog.reference import load_reference
from trainer.catalog.teaching import patterns, topics
from trainer.practice.attempt import opening, review
from trainer.practice.planning import today
from trainer.practice.recall.run_of_recalls import planned_recalls
from trainer.schedule.grading import Grade
from trainer.schedule.items import ItemKind


async def to_the_first_recall(user, learner):
    kinds = [item.kind for item in today.plan(learner).items]
    await user.press(*["down"] * kinds.index(ItemKind.RECALL))


async def test_the_answer_is_hidden_until_asked_for_and_then_fits_80x24(opened, practised, learner):
    practised("palindrome-partitioning")  # a long idea
    problem = learner.catalog.find("palindrome-partitioning")
    reference = load_reference(problem)
    best = reference.approaches[0]
    telling = [topics()[problem.topic].title, *(patterns()[p].title for p in problem.patterns)]
    async with opened() as user:
        await user.press("2", "/", *"131", "enter", "e", "3")
        await user.sees("Say the idea aloud", "Press enter to compare")
        assert not any(word in user.text for word in (*telling, best.title, best.time))
        await user.press("enter")
        await user.sees(best.time, best.space, "The reference, as", "a full review is next")
        assert reference.section("Idea").split()[-1].replace("`", "") in user.text
        await user.press("left")
        await user.sees("Example 1")
    assert not today.plan(learner).done


async def test_a_grade_leads_to_the_next_recall_and_a_miss_to_a_review(opened, engineer, clock):
    first, second, *_ = planned_recalls(engineer)
    async with opened() as user:
        await to_the_first_recall(user, engineer)
        await user.press("enter", "enter", "1")
        await user.sees("One line, or none")
        await user.press("enter")
        await user.sees(f"{first.title} · Again · back tomorrow", "Say the idea aloud")
        assert user.screen.problem == second
        await user.press("enter", "3", "escape", "end")
        await user.sees("Done", "Quick recall")
    done = {(each.problem, each.kind, each.grade) for each in today.plan(engineer).done}
    assert done == {(first, ItemKind.RECALL, Grade.AGAIN), (second, ItemKind.RECALL, Grade.GOOD)}
    assert review.history(engineer, first)[0].seconds is not None
    clock.now += timedelta(days=1)
    assert (first, ItemKind.REVIEW) in [(i.problem, i.kind) for i in today.plan(engineer).items]


async def test_the_last_recall_shows_own_code_and_goes_back(opened, learner, right, clock):
    opening.start(learner, learner.catalog.find("subsets")).submit(f"# my own way\n{right}")
    clock.now += timedelta(days=1)
    async with opened(160, 45) as user:
        await user.press("2", "/", *"78", "enter", "e", "enter")
        await user.sees("Your code · 14 Jan 2027", "# my own way", "Example 1")
        await user.press("4")
        await user.sees("Subsets · Easy · back in")
        assert user.on == "BrowseScreen"
        await user.press("a")
        await user.sees("15 Jan 2027 · Quick recall · Easy")


@pytest.mark.parametrize("keys", ["f", "enter f"])
async def test_a_recall_can_be_solved_in_full(opened, engineer, keys):
    first = planned_recalls(engineer)[0]
    async with opened() as user:
        await to_the_first_recall(user, engineer)
        await user.press(*keys.split())
        assert user.screen.attempt.problem == first


async def test_a_recall_is_not_solved_in_full_once_its_answer_is_seen(opened, engineer):
    async with opened() as user:
        await to_the_first_recall(user, engineer)
        await user.press("enter", "enter", "f")
        await user.sees("You have seen the answer")
    assert not opening.open_problems(engineer)
