"""Draws the filters of Browse, and offers the values of each."""

from collections.abc import Mapping

from rich.text import Text

from trainer.catalog import teaching
from trainer.catalog.own_lists import list_titles
from trainer.catalog.problem import Difficulty
from trainer.practice.planning.browse import ProblemStatus
from trainer.tui.render.text import offer, plain
from trainer.tui.render.theme import YELLOW
from trainer.tui.widgets.dialogs import Pick

FILTERS = {"t": "topic", "p": "pattern", "d": "difficulty", "l": "list", "s": "status"}


def pick_filter(name: str, chosen: Mapping[str, str]) -> Pick[str]:
    options = {"": f"Any {name}", **_options(name, chosen)}
    rows = [(value, plain(title)) for value, title in options.items()]
    return Pick(name.capitalize(), rows, chosen.get(name, ""))


def filter_line(chosen: Mapping[str, str]) -> Text:
    labels = [_label(key, name, chosen) for key, name in FILTERS.items()]
    return Text("  ").join([*labels, offer("z", "One at random")])


def _label(key: str, name: str, chosen: Mapping[str, str]) -> Text:
    if name not in chosen:
        return offer(key, name.capitalize())
    value = chosen[name]
    return offer(key, "") + plain(_options(name, chosen).get(value, value), f"bold {YELLOW}")


def _options(name: str, chosen: Mapping[str, str]) -> dict[str, str]:
    topic = chosen.get("topic")
    match name:
        case "topic":
            return {t.id: t.title for t in teaching.topics().values()}
        case "pattern":
            patterns = sorted(teaching.patterns().values(), key=lambda p: p.title)
            keep = chosen.get("pattern")
            return {p.id: p.title for p in patterns if topic in (None, p.topic) or p.id == keep}
        case "list":
            return list_titles()
    return {
        value: value.capitalize()
        for value in (Difficulty if name == "difficulty" else ProblemStatus)
    }
