"""Saves the answers of a mock interview as they are typed."""

from concurrent.futures import Future
from functools import partial

from trainer.errors import TrainerError
from trainer.practice.mock.questions import Question, record_answer
from trainer.practice.workspace.spare_copy import SpareCopy
from trainer.tui.base.app import BaseApp


class AnswerAutosave:
    """Saves the answer to one question. What cannot be stored is printed on exit, as code is."""

    def __init__(self, app: BaseApp, question: Question) -> None:
        self._app, self.question = app, question
        self._name = f"the {question.kind} question on {question.problem.label}"
        self._sent: tuple[str, bool] = (question.typed, False)
        self._failed = False
        self._spare = SpareCopy()

    def typed(self, text: str) -> None:
        """Holds the text where the program's end finds it, until it is stored."""
        if text != self._sent[0]:
            self._app.unsaved[self._name] = text

    def save(self, text: str, given: bool = False) -> None:
        if (text, given) != self._sent or self._failed:
            self.typed(text)
            self._sent = text, given
            record = partial(record_answer, self._app.learner, self.question, text, given)
            self._app.calls.make(record, partial(self._conclude, text), waiting=False)
        elif not self._app.calls.busy:
            self._app.unsaved.pop(self._name, None)
        if self._app.calls.late and self._name in self._app.unsaved:
            self._spare.write(text)

    def _conclude(self, text: str, saved: Future[None]) -> None:
        try:
            saved.result()
        except TrainerError as error:
            self._spare.write(text)
            if not self._failed:
                self._app.report(TrainerError(f"{error} Your answer is printed when you quit."))
            self._failed = True
            return
        self._failed = False
        if self._app.unsaved.get(self._name, text) == text:
            self._app.unsaved.pop(self._name, None)
            self._spare.remove()
