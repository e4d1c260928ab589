"""Puts the application together from the base app, its routes and its first screen."""

from trainer.practice.learner import Learner
from trainer.tui.base.app import BaseApp
from trainer.tui.routes import Routes
from trainer.tui.today.screen import TodayScreen


class TrainerApp(BaseApp):
    """Runs the trainer's interface, which opens on Today."""

    def __init__(self, learner: Learner) -> None:
        super().__init__(learner)
        self.go = Routes(self)

    def on_mount(self) -> None:
        self.push_screen(TodayScreen())
