"""Says what the interviewer asks and when, and keeps the answers."""

from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256
from random import Random

from trainer.catalog.problem import Problem
from trainer.catalog.reference import load_reference
from trainer.catalog.teaching import Flashcard
from trainer.judge.source import Source
from trainer.practice.attempt.running_mock import Mock, attempt_in, seconds_left
from trainer.practice.learner import Learner
from trainer.practice.log.events import Answered
from trainer.practice.log.transaction import LogTransaction

_DRAFT = "draft:"
"""Starts the logged name of a question whose answer was still being typed."""


class QuestionKind(StrEnum):
    """Names the questions about a problem, in the order in which they come."""

    APPROACH = "approach"
    PLANNED = "planned-complexity"
    WRITTEN = "written-complexity"
    FOLLOW_UP = "follow-up"


_WORDING = {
    QuestionKind.APPROACH: "Before you code: how will you solve it? A line or a few will do.",
    QuestionKind.PLANNED: "What will the time complexity of that approach be?",
    QuestionKind.WRITTEN: "What is the time complexity of your code as written?",
}


@dataclass(frozen=True)
class Question:
    """Holds a question about one problem of a mock interview."""

    mock: Mock
    problem: Problem
    kind: QuestionKind
    about: str
    """Tells it from others of its kind: a digest of the code, or the id of the follow-up."""
    text: str
    typed: str
    """What was last typed for a question of this kind, to go on from."""
    code: Source | None = None
    """The code to have in view."""


@dataclass(frozen=True)
class Answer:
    """Holds what was typed for a question. The text is empty if it was passed over."""

    about: str
    text: str
    given: bool
    """False if it was still being typed."""


class Transcript:
    """Holds the answers about one problem of a mock interview, and makes its questions."""

    def __init__(self, log: LogTransaction, mock: Mock, problem: Problem) -> None:
        self._mock, self._problem = mock, problem
        self.attempt = attempt_in(log, problem, mock.id)
        self._answers: list[tuple[str, Answer]] = []
        for event in log.events(problem.slug):
            if isinstance(fact := event.fact, Answered) and fact.mock == mock.id:
                kind, _, about = fact.question.removeprefix(_DRAFT).partition(":")
                given = not fact.question.startswith(_DRAFT)
                self._answers.append((kind, Answer(about, fact.text, given)))

    def answer(self, kind: str, about: str | None = None) -> Answer | None:
        """Finds the latest answer of a kind. A draft does not displace one that was given."""
        found = [a for name, a in self._answers if name == kind and about in (None, a.about)]
        if about is not None:
            found = [answer for answer in found if answer.given] or found
        return found[-1] if found else None

    @property
    def submitted(self) -> Source | None:
        last = self.attempt.last_submission if self.attempt else None
        return last.source if last else None

    @property
    def follow_up(self) -> Flashcard | None:
        """Gives the follow-up that was asked, or that will be."""
        cards = load_reference(self._problem).follow_ups
        asked = [card for card in cards if self.answer(QuestionKind.FOLLOW_UP, card.id)]
        rng = Random(f"{self._mock.id} {self._problem.slug}")
        return rng.choice(asked or cards) if cards else None

    def question(self, kind: QuestionKind, code: Source | None = None) -> Question:
        if kind is QuestionKind.FOLLOW_UP and (card := self.follow_up):
            about, text = card.id, card.question
        else:
            about, text = digest(code) if code else "", _WORDING[kind]
        typed = latest.text if (latest := self.answer(kind)) else ""
        return Question(self._mock, self._problem, kind, about, text, typed, code)

    def still_open(self, *questions: Question) -> tuple[Question, ...]:
        return tuple(q for q in questions if not ((a := self.answer(q.kind, q.about)) and a.given))


def digest(code: Source) -> str:
    """Names a version of the code, so that a stated complexity is held against no other."""
    return sha256(code.text.encode(errors="replace")).hexdigest()[:12]


def before_coding(learner: Learner, mock: Mock, problem: Problem) -> tuple[Question, ...]:
    """Gives the questions that come before the editor, unless code was submitted already."""
    said = _transcript(learner, mock, problem)
    kinds = () if said.submitted else (QuestionKind.APPROACH, QuestionKind.PLANNED)
    return said.still_open(*map(said.question, kinds))


def when_done(learner: Learner, mock: Mock, problem: Problem, code: Source) -> tuple[Question, ...]:
    """Gives the questions that come before each verdict."""
    return (_transcript(learner, mock, problem).question(QuestionKind.WRITTEN, code),)


def after_the_end(learner: Learner, mock: Mock, problem: Problem) -> tuple[Question, ...]:
    """Gives the questions that are left once a problem is solved or given up, while time lasts.

    A follow-up may name the technique, so it never comes sooner. Code that was submitted from the
    command line has its complexity asked here.
    """
    said = _transcript(learner, mock, problem)
    if not (said.attempt and said.attempt.ending and seconds_left(learner, mock)):
        return ()
    questions = [said.question(QuestionKind.WRITTEN, said.submitted)] if said.submitted else []
    if said.follow_up:
        questions.append(said.question(QuestionKind.FOLLOW_UP, said.submitted))
    return said.still_open(*questions)


def waiting(learner: Learner, mock: Mock) -> dict[Problem, tuple[Question, ...]]:
    """Finds the problems that have ended, but still have questions."""
    ended = (problem for problem in mock.problems if problem not in mock.remaining)
    return {p: questions for p in ended if (questions := after_the_end(learner, mock, p))}


def is_over(learner: Learner, mock: Mock, questions_wait: bool) -> bool:
    """Says whether it is time for the debrief: no time is left, or nothing to do."""
    return not (seconds_left(learner, mock) and (mock.remaining or questions_wait))


def record_answer(learner: Learner, question: Question, text: str, given: bool = True) -> None:
    """Keeps an answer, also after the time is up. One that is given empty passes the question."""
    name = f"{question.kind}:{question.about}".removesuffix(":")
    fact = Answered(question.mock.id, name if given else _DRAFT + name, text.strip())
    learner.log.add(question.problem.slug, fact)


def _transcript(learner: Learner, mock: Mock, problem: Problem) -> Transcript:
    with learner.log.read() as log:
        return Transcript(log, mock, problem)
