"""Changes what is the learner's own in Browse: link-only problems, and their lists."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rich.text import Text

from trainer.catalog.links import Link
from trainer.catalog.own_lists import list_files
from trainer.catalog.problem import Difficulty, Problem
from trainer.practice import links, new_links, own_lists
from trainer.tui.base.screens import HomeScreen
from trainer.tui.render.text import difficulty, muted, plain
from trainer.tui.render.theme import GREEN
from trainer.tui.widgets.dialogs import Pick
from trainer.tui.widgets.type_in import TypeIn

_LEVELS = [(level, difficulty(level)) for level in Difficulty]
_NEW = "/new"


def offer_tracking(screen: HomeScreen, text: str, show: Callable[[Problem], object]) -> None:
    """Tracks what was searched for, unless it was a slip. `show` gets the problem either way."""
    app, learner = screen.app, screen.learner

    def track(level: Difficulty) -> Problem:
        with new_links.tracking(learner, text, Link(difficulty=level), insist=True) as (problem, _):
            pass
        return learner.catalog.find(problem.slug)

    def tracked(problem: Problem) -> None:
        app.tell(f"{problem.label} is tracked. Enter opens it, and m puts it on a list.")
        show(problem)

    def go_on(meant: Problem | str) -> None:
        if isinstance(meant, Problem):
            show(meant)
        else:
            dialog = Pick("Track it as link-only: how hard is it?", _LEVELS, Difficulty.MEDIUM)
            screen.ask(dialog, lambda level: app.call(partial(track, level), tracked))

    if near := new_links.near_misses(learner.catalog, text):
        rows: list[tuple[Problem | str, Text]] = [(p, plain(p.label)) for p in near]
        screen.ask(Pick("Did you mean", [*rows, (_NEW, plain(f"No, track “{text}”"))]), go_on)
    else:
        go_on(_NEW)


def offer_difficulty(screen: HomeScreen, problem: Problem) -> None:
    def change(level: Difficulty) -> None:
        track = partial(links.track, screen.learner, problem.slug, Link(difficulty=level))
        screen.app.call(track, lambda _: screen.reload())

    screen.ask(Pick("How hard is it?", _LEVELS, problem.difficulty), change)


def offer_lists(screen: HomeScreen, problem: Problem) -> None:
    """Puts the problem on the chosen list, or takes it off if it is there."""
    app, files = screen.app, list_files()

    def change(file: Path, off: bool = False) -> None:
        def changed(_: bool) -> None:
            app.tell(f"{problem.label} is {'off' if off else 'on'} your list {file.stem}.")
            screen.reload()

        edit = own_lists.remove_from_list if off else own_lists.add_to_list
        app.call(partial(edit, screen.learner, file.stem, problem), changed)

    def choose(name: str) -> None:
        if name == _NEW:
            advice = "Such as a company's name. You can make it your target in Settings."
            screen.ask(TypeIn("A new list", advice, "", own_lists.list_path), change)
        else:
            change(files[name], off=name in problem.lists)

    on = Text.assemble(("  ✓ ", GREEN), muted("on it; enter takes it off"))
    rows = [(n, plain(f.stem) + (on if n in problem.lists else "")) for n, f in files.items()]
    screen.ask(Pick("Your lists", [*rows, (_NEW, Text("A new list…"))]), choose)
