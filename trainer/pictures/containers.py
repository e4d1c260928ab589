"""Draws stacks, queues, sets and maps."""

from collections.abc import Iterator

from trainer.observe.values import Object, Value, describe, in_order, of_kind
from trainer.pictures.arrays import strip
from trainer.pictures.canvas import Canvas, Ink, around
from trainer.pictures.usage import Use
from trainer.pictures.view import View
from trainer.text import shortened

_TALLEST_STACK, _TALLEST_MAP, _LONGEST_VALUE = 5, 9, 40


def draw_stacks(view: View) -> Iterator[Canvas]:
    run = view.run

    def is_stack(held: Object) -> bool:
        others = run.has_use(held, Use.QUEUE, Use.PATH, Use.HEAP) or run.keys_of([held])
        return held.kind == "list" and run.has_use(held, Use.STACK) and not others

    for name, held in view.claim(is_stack):
        canvas, items, marks = Canvas(), held.items(view.time), view.added(held)
        height = max(1, min(len(held.items(held.fullest)), _TALLEST_STACK, view.height - 2))
        shown = range(max(0, len(items) - height), len(items))
        ever = [*held.items(held.fullest)[-height:], *items[-height:]]
        width = max((len(view.label(item)) for item in ever), default=1)
        for y in range(height):
            canvas.put(0, y, f"│{' ' * (width + 2)}│", Ink.FAINT)
        for y, place in zip(range(height - 1, -1, -1), shown):
            end = canvas.cell(1, y, view.label(items[place]), marks.get(place, Ink.PLAIN), width)
            canvas.put(end + 2, y, "← top" if place == shown[-1] else "     ", Ink.POINTER)
        floor = f"+{shown.start}" if shown.start else ""
        canvas.put(
            canvas.put(0, height, f"╰{floor:─^{width + 2}}╯ ", Ink.FAINT), height, name, Ink.NAME
        )
        yield canvas


def draw_queues(view: View) -> Iterator[Canvas]:
    for name, held in view.claim(lambda o: o.kind == "list" and view.run.has_use(o, Use.QUEUE)):
        items = held.items(view.time)
        canvas = strip(view, f"{name}  front" if items else name, items, view.added(held), spare=5)
        del canvas.rows[0]  # its indexes mean nothing
        if items:
            canvas.put(len(name), 0, "  front", Ink.POINTER)
            canvas.put(len(canvas.rows[0]), 0, " back", Ink.POINTER)
        yield canvas


def draw_sets(view: View) -> Iterator[Canvas]:
    for name, held in view.claim(lambda held: held.kind == "set"):
        canvas, items, marks = Canvas(), in_order(held.items(view.time)), view.marks(held)
        x = canvas.put(canvas.put(0, 0, name, Ink.NAME), 0, " {", Ink.FAINT)
        width = max((len(view.label(item)) for item in items[:50]), default=1) + 2
        foci = (place for place, item in enumerate(items) if item in marks)
        for place in around(foci, len(items), max(3, (view.width - x - 1) // width)):
            text = "…" if place is None else view.label(items[place])
            x = canvas.cell(
                x, 0, text, Ink.FAINT if place is None else marks.get(items[place], Ink.PLAIN)
            )
        canvas.put(x, 0, "}", Ink.FAINT)
        yield canvas


def draw_maps(view: View) -> Iterator[Canvas]:
    """Draws keys over their values, or beside them where the values are collections."""
    for name, held in view.claim(
        lambda o: o.kind == "dict" or (o.kind == "list" and view.run.keys_of([o]))
    ):
        entries, marks = held.entries(view.time), view.marks(held)
        keys = list(entries)
        if all(type(key) is int for key in keys) and held.type_name != "OrderedDict":
            keys = in_order(keys)
        inks: dict[Value, Ink] = {
            place: marks[key] for place, key in enumerate(keys) if key in marks
        }
        for place, key in enumerate(keys):
            if (inner := of_kind(entries[key], "list", "set", "dict")) and view.has_changed(inner):
                inks[place] = Ink.CHANGED
        if held.kind == "dict" and not any(
            of_kind(v, "list", "set", "dict") for v in held.entries(held.fullest).values()
        ):
            yield strip(view, name, [entries[key] for key in keys], inks, headers=keys)
            continue
        canvas = Canvas()
        left = canvas.put(0, 0, name, Ink.NAME) + 1
        canvas.put(left, 0, "" if keys else "empty", Ink.FAINT)
        places = around(
            (place for place in range(len(keys)) if place in inks),
            len(keys),
            max(3, min(_TALLEST_MAP, view.height - 1)),
        )
        width = max((len(view.label(keys[p])) for p in places if p is not None), default=0)
        for y, shown in enumerate(places):
            if shown is None:
                canvas.put(left + 1, y, "⋮", Ink.FAINT)
                continue
            x = canvas.cell(left, y, view.label(keys[shown]), inks.get(shown, Ink.PLAIN), width)
            canvas.put(
                canvas.put(x, y, "→ ", Ink.FAINT),
                y,
                shortened(
                    describe(entries[keys[shown]], view.time).replace("'", ""), _LONGEST_VALUE
                ),
            )
        canvas.focus = (0, 0)
        yield canvas
