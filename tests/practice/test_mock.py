import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.catalog.reference import load_reference
from trainer.errors import InputError
from trainer.judge.source import Source
from trainer.judge.verdict import Status
from trainer.practice.attempt import opening, review
from trainer.practice.attempt.running_mock import current_mock
from trainer.practice.log.attempts import PastSubmission
from trainer.practice.log.events import MOCKS, MockBegan, Peeked
from trainer.practice.mock import questions
from trainer.practice.mock.advice import agreement, what_to_practise
from trainer.practice.mock.big_o import read_big_o
from trainer.practice.mock.complexity import Agreement, measure
from trainer.practice.mock.debrief import Said, finish_mock, last_debrief
from trainer.practice.mock.questions import QuestionKind, record_answer
from trainer.practice.mock.starting import repeats_notice, start_mock
from trainer.practice.planning import changes, today
from trainer.practice.planning.progress import progress
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings
from trainer.schedule.grading import Grade, Hint


def mock_on(learner, *slugs):
    learner.log.add(MOCKS, MockBegan(slugs, 30))
    return current_mock(learner)


@pytest.fixture
def interview(learner):
    return mock_on(learner, "subsets")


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
    assert "1 minute against" in debrief.results[0].time


def test_an_interview_leaves_out_what_was_seen_today_and_the_plan_names_it(learner):
    last = learner.catalog.find("word-break")
    for problem in learner.catalog.problems:
        if problem != last:
            learner.log.add(problem.slug, Peeked())
    changes.postpone(learner, last)
    assert start_mock(learner, 45).problems == (last,)
    assert today.plan(learner).note == "A mock interview has 45 minutes left, for 139. Word Break."


def test_an_interview_fits_its_time_and_avoids_what_is_fresh(learner, import_csv):
    *fresh, forgotten, unseen = learner.catalog.problems
    import_csv(learner, *(f"{p.slug},2027-02-28" for p in fresh), f"{forgotten.slug},2025-01-01")
    for problem in (forgotten, unseen):
        changes.postpone(learner, problem)
    chosen = start_mock(learner, 90)
    assert repeats_notice(chosen).endswith(f"most forgotten: {forgotten.label}.")
    assert set(chosen.problems) == {forgotten, unseen}
    assert start_mock(learner) == current_mock(learner) == chosen


def test_an_interview_holds_pitfalls_back_for_the_debrief(
    learner, interview, subsets, no_copy, right, clock
):
    attempt = opening.start(learner, subsets)
    feedback = attempt.submit(no_copy)
    assert not feedback.diagnosis.findings
    attempt.take_hint(Hint.LINE)
    assert attempt.last.hint is Hint.NONE
    with pytest.raises(InputError, match="mock interview"):
        attempt.discard(no_copy)
    with pytest.raises(InputError):
        review.review(learner, subsets)
    clock.advance(minutes=10)
    attempt.submit(right)
    assert current_mock(learner).solved == {"subsets"}
    debrief = finish_mock(learner, interview)
    assert (
        debrief.summary
        == "You solved 1 of 1 problem in 10 of 30 minutes. In 1, the first submission failed."
    )
    assert [pitfall.id for pitfall in debrief.results[0].pitfalls] == ["no-copy"]
    assert current_mock(learner) is None


def test_nothing_is_accepted_after_the_time_but_the_code_is_kept(
    learner, interview, subsets, right, clock
):
    attempt = opening.start(learner, subsets)
    clock.advance(minutes=31)
    with pytest.raises(InputError, match="over"):
        attempt.submit(right)
    (result,) = finish_mock(learner, interview).results
    assert (result.attempt.grade, result.attempt.source.text) == (Grade.AGAIN, right)


def test_an_untouched_interview_problem_is_not_graded(learner, interview, subsets):
    opening.start(learner, subsets)
    finish_mock(learner, interview)
    assert review.due(learner, subsets) is None
    assert not opening.open_problems(learner)


def test_a_mock_that_ran_out_is_graded_on_its_own_day(learner, clock):
    interview = start_mock(learner)
    attempt = opening.start(learner, interview.problems[0])
    attempt.workspace.save("# begun")
    clock.advance(days=2)
    plan = today.plan(learner)
    assert not plan.done and not any(item.kind == "open" for item in plan.items)
    past = attempt.result().attempt
    assert (past.day, past.grade, past.source.text) == (interview.day, Grade.AGAIN, "# begun")


def draws(learner, clock, minutes, times=8):
    for _ in range(times):
        mock = start_mock(learner, minutes)
        assert not repeats_notice(mock)
        yield mock.problems
        finish_mock(learner, mock)
        clock.advance(seconds=1)


def test_it_asks_unseen_mediums_of_met_topics_and_none_from_the_plan(learner, clock, import_csv):
    save_settings(Settings(target="neetcode150", minutes=240))
    import_csv(learner, "two-sum,2026-01-01", "group-anagrams,2026-01-01", "min-stack,2026-01-01")
    looked_up, closed = map(learner.catalog.find, ("valid-sudoku", "daily-temperatures"))
    review.review(learner, looked_up)
    opening.start(learner, closed).discard("")
    clock.advance(days=30)
    planned = {item.problem for item in today.plan(learner).items}
    for problems in draws(learner, clock, 60):
        assert [p.difficulty for p in problems] == ["medium", "medium"]
        assert {p.topic for p in problems} == {"arrays-hashing", "stack"}
        assert all("neetcode150" in p.lists and not review.history(learner, p) for p in problems)
        assert not set(problems) & {*planned, looked_up, closed}


def test_a_list_that_is_used_up_gives_way_to_the_catalogue(learner, clock, import_csv):
    save_settings(Settings(target="blind75"))
    listed = [p for p in learner.catalog.problems if "blind75" in p.lists]
    import_csv(learner, *(f"{p.slug},2025-01-01" for p in listed))
    for (problem,) in draws(learner, clock, 30, times=3):
        assert problem not in listed and problem.difficulty == "medium"


@pytest.mark.parametrize(
    ("mediums", "minutes", "levels"),
    [
        (0, 15, "easy"),
        (0, 20, "medium"),
        (0, 45, "easy medium"),
        (30, 45, "medium"),
        (15, 90, "medium medium medium"),
        (30, 90, "medium medium hard"),
    ],
)
def test_the_levels_suit_the_length_and_the_learner(learner, import_csv, mediums, minutes, levels):
    known = [p for p in learner.catalog.problems if p.difficulty == "medium"][:mediums]
    import_csv(learner, "two-sum,2027-03-01", *(f"{p.slug},2027-03-01" for p in known))
    assert [p.difficulty for p in start_mock(learner, minutes).problems] == levels.split()


def test_the_questions_come_in_their_turn_and_once(learner, interview, subsets, right):
    attempt = opening.start(learner, subsets)
    approach, planned = questions.before_coding(learner, interview, subsets)
    record_answer(learner, approach, "take or sk", given=False)
    record_answer(learner, planned, "")
    (again,) = questions.before_coding(learner, interview, subsets)
    assert (again.kind, again.typed) == (QuestionKind.APPROACH, "take or sk")
    assert not questions.after_the_end(learner, interview, subsets)
    record_answer(learner, *questions.when_done(learner, interview, subsets, Source(right)), "2^n")
    attempt.submit(right)
    (follow_up,) = questions.after_the_end(learner, interview, subsets)
    record_answer(learner, follow_up, "sort first")
    assert not questions.waiting(learner, current_mock(learner))
    debrief = finish_mock(learner, interview)
    (result,) = debrief.results
    assert list(result.said.values()) == [
        Said("take or sk", "still being typed at the end"),
        Said("", "Passed over", passed=True),
        Said("2^n"),
        Said("sort first"),
    ]
    assert result.model.follow_up.question == follow_up.text
    assert last_debrief(learner).results == debrief.results


def test_a_file_submitted_counts_as_done_and_an_older_answer_is_not_held_against_it(
    learner, interview, subsets, right
):
    attempt = opening.start(learner, subsets)
    record_answer(learner, *questions.when_done(learner, interview, subsets, Source("#")), "O(1)")
    attempt.submit_file(Source(right), None, lambda _: None, 0)
    left = questions.waiting(learner, current_mock(learner))[subsets]
    assert [each.kind for each in left] == [QuestionKind.WRITTEN, QuestionKind.FOLLOW_UP]
    (result,) = finish_mock(learner, interview).results
    assert (result.first_verdict, result.time[:9]) == ("Accepted", "Not timed")
    measured = measure(subsets, result.last_submission)
    assert agreement(result, QuestionKind.WRITTEN, measured) is Agreement.UNMEASURED


def test_the_debrief_gives_away_only_what_was_tried(learner):
    mock = mock_on(learner, "subsets", "word-break")
    tried, untouched = mock.problems
    opening.start(learner, tried)
    record_answer(learner, questions.before_coding(learner, mock, tried)[0], "recursion")
    first, second = finish_mock(learner, mock).results
    assert first.model.idea and learner.log.history(tried.slug).peeked_on(learner.today)
    assert second.model is None and not learner.log.history(untouched.slug).events
    opening.start(learner, tried)
    assert last_debrief(learner).results[0].model is None


def test_the_advice_follows_from_what_happened(learner, clock):
    mock = mock_on(learner, "two-sum")
    (problem,) = mock.problems
    slow = next(a.source for a in load_reference(problem).approaches if a.name == "every_pair")
    attempt = opening.start(learner, problem)
    attempt.submit("class Solution:\n    def twoSum(self, nums, target):\n        return [0, 0]\n")
    record_answer(learner, *questions.when_done(learner, mock, problem, Source(slow)), "linear")
    attempt.submit(slow)
    (result,) = finish_mock(learner, mock).results
    assert result.first_verdict.startswith("Wrong answer, after 0 of")
    pattern, *others = what_to_practise(result, measure(problem, result.last_submission))
    assert result.related.label in pattern.text and problem.patterns[0] in result.related.patterns
    assert [a.skill for a in others] == ["Testing before you say done", "Complexity analysis"]


@pytest.mark.parametrize(
    "spellings",
    [
        ["O(1)", "constant", "constant time", "1", "O(26)"],
        ["O(log n)", "logn", "lg n", "O(log(n))", "log2(n)", "logarithmic"],
        ["O(n)", "n", "Linear.", "O(2n)", "o(N)", "0(n)", "O(n", "O(n) + O(n)", "O(26 · n)"],
        ["O(n)", "O(n) time, O(1) space", "space O(1), time O(n)", "time: O(n) space: O(1)"],
        ["O(n log n)", "nlogn", "n*log(n)", "O(n + n log n)", "O(nlgn) because of the sort"],
        ["O(n log n)", "O(n) + O(n log n)", "Θ(n log n)", "n log n since I sort"],
        ["O(n²)", "n^2", "n**2", "n*n", "quadratic", "n squared", "O(n2)", "O(n) * O(n)"],
        ["O(m · n)", "O(m*n)", "mn", "n x m", "O(N * M)"],
        ["O(V + E)", "V+E", "O(max(V, E))", "O(|E| + |V|)"],
        ["O(2ⁿ)", "2^n", "2**n", "exponential"],
        ["O(n · n!)", "n! * n"],
    ],
)
def test_a_complexity_is_read_however_it_is_typed(spellings):
    usual, *others = map(read_big_o, spellings)
    assert usual and others == [usual] * len(others)


def test_complexities_are_ordered_by_growth():
    rising = ["1", "log n", "log^2 n", "sqrt(n)", "n", "n log n", "n^2", "n^2 log n", "n^3", "2^n"]
    ranks = [read_big_o(text).rank for text in rising]
    assert ranks == sorted(set(ranks))


@pytest.mark.parametrize(
    "text", ["", "no idea", "fast", "O(n) or O(n^2)", "O(1) space", "O(n^(1/2))", "(" * 250, "[/]"]
)
def test_what_is_in_doubt_is_not_read(text):
    assert read_big_o(text) is None


@given(st.lists(st.sampled_from([*"O(n)m^2*+! ²ⁿ,.0", "log", "sqrt", "time", "space"])))
def test_no_text_breaks_the_reader(parts):
    read = read_big_o("".join(parts))
    assert read is None or read.rank >= (0, 0)


def measured(learner, slug, approach=None, language="python", status=Status.ACCEPTED):
    problem = learner.catalog.find(slug)
    code = next(a.source for a in load_reference(problem).approaches if approach in (None, a.name))
    submission = PastSubmission("", learner.today, Source(code, language), status, 1, 1, ())
    return measure(problem, submission)


@pytest.mark.parametrize(
    ("slug", "approach", "expected"),
    [
        (
            "two-sum",
            "every_pair",
            {"n^2": "AGREES", "O(n)": "TOO_LOW", "n^3": "HIGHER", "n*k": "UNSURE"}
            | {"O(n) on average": "UNSURE", "no idea": "UNREAD"},
        ),
        ("number-of-islands", None, {"n*m": "AGREES", "n^2": "UNSURE", "O(n)": "UNSURE"}),
        ("top-k-frequent-elements", "sort_counts", {"n log n": "WITHIN_A_LOG"}),
        ("add-binary", "big_integers", {"O(n)": "UNSURE"}),
        ("lru-cache", None, {"O(1)": "AGREES", "O(n)": "UNSURE"}),
    ],
)
def test_a_mismatch_is_claimed_only_where_it_is_sure(learner, slug, approach, expected):
    measurement = measured(learner, slug, approach)
    assert {text: measurement.agreement(text).name for text in expected} == expected


def test_it_says_why_nothing_is_compared(learner):
    assert "counted in Rust" in measured(learner, "two-sum", language="rust").text
    failing = measured(learner, "two-sum", status=Status.WRONG_ANSWER)
    assert "code that fails" in failing.text and failing.agreement("1") is Agreement.UNMEASURED
