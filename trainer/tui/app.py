"""Puts the application together from the base app, its routes and its first screen."""

from concurrent.futures import Future
from functools import partial

from trainer.practice.first_launch import is_first_launch
from trainer.practice.learner import Learner
from trainer.tui.base.app import BaseApp
from trainer.tui.routes import Routes
from trainer.tui.today.screen import TodayScreen


class TrainerApp(BaseApp):
    """Runs the trainer's interface, which opens on Today, or over it on the first questions."""

    def __init__(self, learner: Learner) -> None:
        super().__init__(learner)
        self.go = Routes(self)

    def on_mount(self) -> None:
        def welcome(first: Future[bool]) -> None:
            if self.is_running and not first.exception() and first.result():
                self.go.welcome()

        self.push_screen(TodayScreen())
        self.calls.make(partial(is_first_launch, self.learner), welcome)
