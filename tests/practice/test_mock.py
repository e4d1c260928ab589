from trainer.practice.attempt import attempts
from trainer.practice.log.events import MOCKS, MockBegan
from trainer.practice.mock import mock
from trainer.practice.planning.progress import progress


def test_progress_keeps_an_interviews_pitfalls_for_the_debrief(learner, subsets, no_copy):
    learner.log.add(MOCKS, MockBegan(("subsets",), 45))
    attempt = attempts.start(learner, subsets)
    attempt.diagnose(attempt.submit(no_copy))
    assert progress(learner).pitfalls == ()
    mock.finish_mock(learner, mock.current_mock(learner))
    assert [pitfall.id for pitfall in progress(learner).pitfalls] == ["no-copy"]


def test_the_debriefs_minutes_agree_with_each_other(learner, subsets, right, clock):
    learner.log.add(MOCKS, MockBegan(("subsets",), 45))
    attempt = attempts.start(learner, subsets)
    attempt.clock.resume()
    clock.advance(seconds=3)
    attempt.submit(right)
    debrief = mock.finish_mock(learner, mock.current_mock(learner))
    assert debrief.summary == "You solved 1 of 1 problem in 1 of 45 minutes."
    assert "in 1 minute against" in debrief.results[0].comment
