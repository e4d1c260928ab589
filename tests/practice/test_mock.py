from trainer.practice.attempt import opening
from trainer.practice.attempt.running_mock import current_mock
from trainer.practice.log.events import MOCKS, MockBegan
from trainer.practice.mock.debrief import finish_mock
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
