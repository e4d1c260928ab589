"""Defines what an import asks where a file is ambiguous, so that any front end can ask it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from shlex import quote

from trainer.errors import InputError
from trainer.text import printable


class Option(StrEnum):
    """Names each kind of answer, as the option of `trainer import` that gives it."""

    DATES = "dates"
    YEAR = "year"
    TIMES = "times"
    COLUMN = "column"
    VALUE = "value"
    PROBLEM = "problem"
    SHEET = "sheet"
    CHANGED = "changed"
    ENCODING = "encoding"
    SKIP_UNREADABLE = "skip-unreadable"


Answers = Mapping[tuple[Option, str], str]
"""Each is under a question's `key`. One about "" answers every question of its option."""
SKIP_UNREADABLE: Answers = {(Option.SKIP_UNREADABLE, ""): "yes"}
SKIP = "skip"


@dataclass(frozen=True)
class Question:
    """Asks the learner to settle one ambiguity."""

    option: Option
    about: str
    """The column, value or row in question. It is empty for the file as a whole."""
    text: str
    choices: Mapping[str, str]
    """What each answer means."""

    @property
    def key(self) -> tuple[Option, str]:
        return self.option, self.about

    def as_option(self, choice: str) -> str:
        """Gives an answer as it is typed on the command line."""
        named = self.about and self.option is not Option.CHANGED
        return f"--{self.option} {quote(f'{self.about}={choice}' if named else choice)}"


@dataclass(frozen=True)
class UnreadableRow:
    """Names a row that could not be read, and the cause."""

    place: str
    cause: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}."


class Unsettled(InputError):
    """Nothing was imported. Import again with answers, or with SKIP_UNREADABLE among them."""

    def __init__(self, questions: Sequence[Question], unreadable: Sequence[UnreadableRow]) -> None:
        self.questions, self.unreadable = tuple(questions), tuple(unreadable)
        lines = ["Nothing was imported.", *map(str, unreadable)]
        if unreadable:
            lines.append(
                f"Correct what is listed, or pass over it with --{Option.SKIP_UNREADABLE}."
            )
        for question in questions:
            options = " or ".join(map(question.as_option, question.choices))
            lines += [question.text, f"  Say which with {options}"]
        super().__init__(printable("\n".join(lines)))


class Doubts:
    """Gathers a file's open questions and unreadable rows, so that all are reported at once."""

    def __init__(self, answers: Answers) -> None:
        self.answers = {(option, _folded(about)): a for (option, about), a in answers.items()}
        self._questions: dict[tuple[Option, str], Question] = {}
        self._unreadable: dict[str, list[str]] = {}
        self.skipping = bool(self.given(Option.SKIP_UNREADABLE))

    def given(self, option: Option, about: str = "") -> str | None:
        return self.answers.get((option, _folded(about))) or self.answers.get((option, ""))

    def ask(self, question: Question) -> str | None:
        """Gives the answer, or else keeps the question for `settle`."""
        if answer := self.given(*question.key):
            return answer
        self._questions.setdefault((question.option, _folded(question.about)), question)
        return None

    def refuse(self, place: str, cause: str) -> None:
        if cause not in (causes := self._unreadable.setdefault(place, [])):
            causes.append(cause)

    @property
    def unreadable(self) -> list[UnreadableRow]:
        return [UnreadableRow(at, "; ".join(causes)) for at, causes in self._unreadable.items()]

    def settle(self) -> None:
        """Raises Unsettled, unless the import can go ahead."""
        unreadable = [] if self.skipping else self.unreadable
        if self._questions or unreadable:
            raise Unsettled(list(self._questions.values()), unreadable)


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())
