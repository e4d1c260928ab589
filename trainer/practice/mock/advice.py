"""Says what to practise after one problem of a mock interview, from what happened in it."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.catalog.teaching import patterns
from trainer.judge.verdict import EXHAUSTED, Status
from trainer.practice.mock.complexity import Agreement, Measurement
from trainer.practice.mock.debrief import MockResult
from trainer.practice.mock.questions import QuestionKind
from trainer.schedule.grading import Grade
from trainer.text import plural


class Advice(NamedTuple):
    """Names a skill to practise, with the reason and the way."""

    skill: str
    text: str


def agreement(result: MockResult, kind: QuestionKind, measured: Measurement | None) -> Agreement:
    """Compares a stated complexity with the measured one, if it was given about that code."""
    said = result.said[kind]
    return measured.agreement(said.text) if measured and not said.remark else Agreement.UNMEASURED


def what_to_practise(result: MockResult, measured: Measurement | None) -> tuple[Advice, ...]:
    """Lists the advice, weightiest first. `measured` is None while the steps are being counted."""
    if not result.model:
        return ()
    if not result.attempt:
        return (Advice("Coding it", "You gave an approach, but began no code. Try it tomorrow."),)
    advice = (*_on_the_code(result, measured), *_on_the_talk(result, measured))
    if advice or not measured:
        return advice
    then = f" For more of the kind, solve {result.related.label}." if result.related else ""
    return (Advice("Your explanations", f"Hold them against the model answers.{then}"),)


def _on_the_code(result: MockResult, measured: Measurement | None) -> Iterator[Advice]:
    first = result.submissions[0].status if result.submissions else None
    pattern = next((patterns()[p] for p in result.problem.patterns if p in patterns()), None)
    then = f"solve {result.related.label}" if result.related else "solve this one again"
    if not result.solved:
        reason = "This one was not solved."
    elif first in EXHAUSTED:
        reason = f"Your first submission was {first.label.lower()}."
    elif result.attempt and result.attempt.grade is Grade.AGAIN:
        reason = "Your first idea did not hold."
    elif measured and measured.behind_reference:
        reason = "Your code's steps grow faster than the reference's."
    else:
        reason = ""
    if reason and pattern:
        yield Advice(pattern.title, f"{reason} Read the pattern in Learn, then {then}.")
    elif reason:
        yield Advice("The idea", f"{reason} Study the review, then {then}.")
    if first is Status.COMPILE_ERROR:
        yield Advice("Running the examples", "Your first submission did not compile.")
    elif first in (Status.WRONG_ANSWER, Status.RUNTIME_ERROR):
        yield Advice(
            "Testing before you say done",
            "Your first submission failed. Run the examples, then inputs of your own: the "
            "smallest, repeated values, and the limits.",
        )
    if result.solved and result.minutes_over:
        over = plural(result.minutes_over, "minute")
        yield Advice("Speed", f"You were {over} over the target. Against the clock, {then}.")


def _on_the_talk(result: MockResult, measured: Measurement | None) -> Iterator[Advice]:
    said, written = result.said, agreement(result, QuestionKind.WRITTEN, measured)
    how = "Count each loop, and what each call inside it costs."
    if written is Agreement.TOO_LOW:
        yield Advice("Complexity analysis", f"Your code does more work than you said. {how}")
    elif written is Agreement.HIGHER:
        yield Advice(
            "Complexity analysis",
            "Look for an input that reaches your bound. If there is none, give a tighter one.",
        )
    elif said[QuestionKind.PLANNED].passed or said[QuestionKind.WRITTEN].passed:
        yield Advice("Complexity analysis", f"You passed over the question. {how}")
    if said[QuestionKind.APPROACH].passed:
        yield Advice("Saying your approach first", "An interviewer can only steer what they hear.")
    if said[QuestionKind.FOLLOW_UP].passed:
        yield Advice("Follow-ups", "You passed over this one. The drills have more of them.")
