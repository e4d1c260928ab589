"""Offers the changes of settings that would fit more of the list before the interview."""

from collections.abc import Callable
from functools import partial

from trainer.practice.planning import today
from trainer.practice.planning.outlook import Remedy
from trainer.practice.planning.today import TodayPlan
from trainer.practice.saving_settings import save_settings
from trainer.tui.base.screens import TrainerScreen
from trainer.tui.render.outlook import remedy_rows
from trainer.tui.render.text import muted
from trainer.tui.widgets.dialogs import Pick


def offer_remedies(screen: TrainerScreen, reload: Callable[[], object]) -> None:
    """Reads them afresh, as each holds all the settings, and the file may have been edited."""

    def apply(remedy: Remedy) -> None:
        save_settings(remedy.settings)
        screen.app.tell(f"Saved: {remedy.change}. You can change it back in Settings.")
        reload()

    def offer(plan: TodayPlan) -> None:
        if (now := plan.outlook.forecast) and plan.outlook.remedies:
            before = muted(f"As things are, you will meet about {now.met} of {now.of}. With:")
            rows = [(None, before), *remedy_rows(plan.outlook)]
            screen.ask(Pick[Remedy]("Make the list fit", rows, plan.outlook.remedies[0]), apply)
        else:
            reload()

    screen.app.call(partial(today.plan, screen.learner), offer)
