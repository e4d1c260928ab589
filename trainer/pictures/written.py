"""Writes out the variables that no picture has claimed."""

from trainer.observe.values import Value, describe, of_kind, reachable
from trainer.pictures.canvas import Canvas, Ink
from trainer.pictures.view import View
from trainer.text import shortened

_SHORT, _LAST_ITEMS = 32, 30


def written(view: View) -> tuple[Canvas, Canvas]:
    """Returns the short ones, side by side, and then the lists and long ones, a line for each."""
    short, long, x, y = Canvas(), Canvas(), 0, 0
    for name, value in view.unclaimed.items():
        text, is_new = describe(value, view.time), view.earlier.get(name, view) != value
        changed = is_new or any(map(view.has_changed, reachable([value], view.time)))
        ink = Ink.CHANGED if changed else Ink.PLAIN
        if of_kind(value, "list") or len(text) > _SHORT:
            _put(long, 0, long.height, name, _fitted(view, value, view.width - len(name) - 3), ink)
            continue
        had_another = is_new and name in view.earlier
        was = f" (was {describe(view.earlier[name], view.before)[:_SHORT]})" if had_another else ""
        if x and x + len(f"{name} = {text}{was}") > view.width:
            x, y = 0, y + 1
        x = short.put(_put(short, x, y, name, text, ink), y, was, Ink.FAINT) + 3
    return short.window(view.width, short.height), long


def _fitted(view: View, value: Value, room: int) -> str:
    """Keeps the end of a list that grows, where the news is, and the start of anything else."""
    text, held = describe(value, view.time), of_kind(value, "list")
    if len(text) > room and held and len(held.versions[0]) < len(held.items(view.time)):
        last = (describe(item, view.time) for item in held.items(view.time)[-_LAST_ITEMS:])
        return f"…{', '.join(last)[2 - room :]}]"
    return shortened(text, room)


def _put(canvas: Canvas, x: int, y: int, name: str, text: str, ink: Ink) -> int:
    x = canvas.put(canvas.put(x, y, name, Ink.NAME), y, " = ", Ink.FAINT)
    return canvas.put(x, y, text, ink)
