"""Keeps the learner's note on a problem, and hides it while the problem is being solved."""

from collections.abc import Iterable, Mapping

from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.practice.attempt.concealment import refuse_if_concealed
from trainer.practice.learner import Learner
from trainer.practice.log.events import Noted
from trainer.schedule.grading import Grade
from trainer.schedule.standing import Practice

MAX_NOTE_CHARS = 10_000
INVITATION = "What do you want to remember next time?"


class NoteDraft:
    """Saves a note as it is edited. What is added elsewhere meanwhile stays in the note."""

    def __init__(
        self, learner: Learner, problem: Problem, parts: Mapping[str, str] | None = None
    ) -> None:
        """`parts` are those being edited, by their events' ids. With none, it adds to the note."""
        self._learner, self.problem, self._parts = learner, problem, dict(parts or {})

    @property
    def text(self) -> str:
        return _joined(self._parts.values())

    def save(self, text: str) -> None:
        """Logs only what follows the unchanged parts, so that two machines' additions merge."""
        if (text := _tidied(text)) == self.text:
            return
        kept, rest = _split(self._parts, text)
        replaced = tuple(name for name in self._parts if name not in kept)
        with self._learner.log.write() as log:
            parts = log.history(self.problem.slug).notes
            staying = [part for name, part in parts.items() if name not in replaced]
            size = len(_joined([*staying, rest]))
            if size > max(MAX_NOTE_CHARS, len(_joined(parts.values()))):
                raise InputError(
                    f"A note holds at most {MAX_NOTE_CHARS:,} characters, and this one would have "
                    f"{size:,}. Shorten it."
                )
            event = log.add(self.problem.slug, Noted(rest, replaced))
        self._parts = kept | ({event.id: rest} if rest else {})


def edit(learner: Learner, problem: Problem) -> NoteDraft:
    """Opens the note, to read or to change. Refuses that of a concealed problem."""
    refuse_if_concealed(learner, problem, "Your note")
    return NoteDraft(learner, problem, learner.log.history(problem.slug).notes)


def add(learner: Learner, problem: Problem, text: str) -> None:
    """Adds lines to the note. That shows nothing, so it may be done during an attempt."""
    if not text.strip():
        raise InputError("There is no text to add to the note.")
    NoteDraft(learner, problem).save(text)


def rewrite(learner: Learner, problem: Problem, text: str) -> None:
    """Replaces the whole note. An empty text clears it."""
    NoteDraft(learner, problem, learner.log.history(problem.slug).notes).save(text)


def is_invited(grade: Grade | None, practice: Practice = Practice.ATTEMPT) -> bool:
    """Says whether it went badly enough to ask for a line. A quick recall must have failed."""
    return grade is Grade.AGAIN or (grade is Grade.HARD and practice is not Practice.RECALL)


def _joined(parts: Iterable[str]) -> str:
    return "\n".join(dict.fromkeys(filter(None, parts)))


def _tidied(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.encode(errors="replace").decode().rstrip().lstrip("\n")


def _split(parts: Mapping[str, str], text: str) -> tuple[dict[str, str], str]:
    """Gives the most parts that the text still begins with, and the lines that follow them."""
    kept = dict(parts)
    while kept:
        head = _joined(kept.values()) + "\n"
        if f"{text}\n".startswith(head) and text[len(head) :] not in kept.values():
            return kept, text[len(head) :]
        kept.popitem()
    return {}, text
