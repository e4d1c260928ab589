from trainer.practice.attempt import opening
from trainer.practice.attempt.running_mock import current_mock
from trainer.practice.log.events import MOCKS, MockBegan, Peeked
from trainer.practice.mock.debrief import finish_mock
from trainer.practice.mock.starting import start_mock
from trainer.practice.planning import today
from trainer.practice.planning.progress import progress


def test_progress_keeps_an_interviews_pitfalls_for_the_debrief(learner, subsets, no_copy):
    learner.log.add(MOCKS, MockBegan(("subsets",), 45))
    attempt = opening.start(learner, subsets)
    attempt.submit(no_copy)
    assert progress(learner).pitfalls == ()
    finish_mock(learner, current_mock(learner))
    assert [pitfall.id for pitfall in progress(learner).pitfalls] == ["no-copy"]


def test_the_debriefs_minutes_agree_with_each_other(learner, subsets, right, clock):
    learner.log.add(MOCKS, MockBegan(("subsets",), 45))
    attempt = opening.start(learner, subsets)
    attempt.clock.resume()
    clock.advance(seconds=3)
    attempt.submit(right)
    debrief = finish_mock(learner, current_mock(learner))
    assert debrief.summary == "You solved 1 of 1 problem in 1 of 45 minutes."
    assert "in 1 minute against" in debrief.results[0].comment


def test_an_interview_leaves_out_what_was_seen_today_and_the_plan_names_it(learner, subsets):
    for problem in learner.catalog.problems:
        if problem != subsets:
            learner.log.add(problem.slug, Peeked())
    assert start_mock(learner, 45).problems == (subsets,)
    assert today.plan(learner).note == "A mock interview has 45 minutes left, for 78. Subsets."
